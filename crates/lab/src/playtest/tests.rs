use std::sync::{Arc, LazyLock, Mutex};

use heatkart_rules::{ItemCount, ItemMix, ItemSet, Options, Ruleset, Track, TrackSpec};

use super::record::{Record, Space};
use super::recorder::Recorder;
use super::*;
use crate::{Observer, Results, Simulation};

const CARS: usize = Version::USUAL_CARS;

fn go_on<T>(_: T) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn version(track: &str, options: Options) -> Version {
    let spec: TrackSpec = toml::from_str(track).unwrap();
    Version::new(Arc::new(Track::new(spec).unwrap()), options).unwrap()
}

fn sprint(limit: u8) -> Version {
    let track = format!("name = '<b>&\"'\nlength = 20\nlaps = 1\ncorners = [{{ at = 10, limit = {limit} }}]");
    version(&track, Options::default())
}

/// `ace` is slow, and only the tests of whole reports need it.
fn without_ace(version: &Version, races: u64) -> Study {
    let mut plan = Series::plan(version, races, 1);
    plan.pop();
    let mut study = Study::new(version);
    study.play(&plan, 1.0, go_on).unwrap();
    study
}

fn six_clubs<O: Observer>(version: &Version, races: u64, observer: impl Fn(&Simulation) -> O + Sync) -> O {
    let drivers = vec!["club".parse().unwrap(); CARS];
    let simulation = Simulation::new(version.track.clone(), version.options.clone(), drivers, races, 1);
    simulation.run(|| observer(&simulation), go_on).unwrap()
}

fn headlines(study: &Study) -> Vec<String> {
    findings::of(study).into_iter().map(|finding| finding.headline).collect()
}

static BABY_PARK: LazyLock<Study> = LazyLock::new(|| {
    let options = Options { laps: Some(2), ..Options::super_kart() };
    without_ace(&Version::new(Track::built_in("baby-park").unwrap(), options).unwrap(), 96)
});

#[test]
fn the_records_agree_with_the_engines_own_results() {
    let study = &*BABY_PARK;
    let report = six_clubs(&study.version, 96, |_| Results::default()).report(&[], 0.0);
    let sum = |count: fn(&Record) -> u32| study.main.iter().map(count).sum::<u32>();
    assert_eq!(u64::from(sum(|race| race.turns.iter().sum())), report.car_turns);
    let on_spaces = |count: fn(&Space) -> u32| study.spaces.iter().map(count).sum::<u32>();
    // Every turn but a car's last ends on a space.
    assert_eq!(u64::from(on_spaces(|space| space.stops)), report.car_turns - 96 * CARS as u64);
    assert_eq!(on_spaces(|space| space.heat), sum(|race| race.total.heat));
    assert_eq!(on_spaces(|space| space.spins), sum(|race| race.corners.iter().map(|it| it.spins).sum()));
    for race in &study.main {
        assert_eq!(race.winner().unwrap().rounds, Some(race.flag.unwrap().round));
        let mut grid = race.cars.iter().map(|car| car.grid).collect::<Vec<_>>();
        grid.sort_unstable();
        assert_eq!(grid, [0, 1, 2, 3, 4, 5]);
    }
}

#[test]
fn each_lap_passes_each_corner_by_the_road_or_by_its_shortcut() {
    let version = Version {
        options: Options { items: false, ..BABY_PARK.version.options.clone() },
        ..BABY_PARK.version.clone()
    };
    for race in six_clubs(&version, 40, Recorder::new).records {
        for (corner, shortcut) in race.corners.iter().zip(&race.shortcuts) {
            assert_eq!(corner.all - corner.spins + shortcut.all, 2 * CARS as u32);
        }
    }
}

#[test]
fn a_draw_is_put_down_to_the_pile_that_it_came_from() {
    let mix = [
        ("banana".parse().unwrap(), ItemCount { a: 9, b: 0 }),
        ("ghost".parse().unwrap(), ItemCount { a: 0, b: 9 }),
    ];
    let options = Options { item_mix: Some(ItemMix(mix.into())), ..BABY_PARK.version.options.clone() };
    let version = Version { options, ..BABY_PARK.version.clone() };
    let races = six_clubs(&version, 20, Recorder::new).records;
    let draws: Vec<_> = races.iter().flat_map(|race| &race.draws).collect();
    assert!(draws.len() > 200);
    for draw in draws {
        assert_eq!(
            draw.set,
            Some(if draw.item == "banana".parse().unwrap() { ItemSet::A } else { ItemSet::B })
        );
    }
}

#[test]
fn baby_parks_shortcuts_gain_time_and_every_item_is_counted() {
    for shortcut in BABY_PARK.shortcuts() {
        assert_eq!(shortcut.spaces, 2);
        assert!(shortcut.rounds.unwrap().low > 0.0 && shortcut.taken.unwrap().low > 0.0);
    }
    assert_eq!(BABY_PARK.items().filter(|&item| BABY_PARK.item_drawn(item).unwrap().low > 0.0).count(), 12);
}

#[test]
fn our_own_tracks_race_as_they_were_tuned() {
    for id in Track::OUR_OWN {
        let version = Version::new(Track::built_in(id).unwrap(), Options::super_kart()).unwrap();
        let mut study = Study::new(&version);
        study.play(&[Series::main(&version, 40, 1)], 1.0, go_on).unwrap();
        let rounds = figures::LENGTH.read(&study).unwrap();
        assert!(rounds.low > 12.0 && rounds.high < 18.0, "{id} takes {} rounds", rounds.value);
        for corner in study.corners() {
            assert!(corner.heat.unwrap().low > 0.1, "{id} has a corner that costs next to nothing");
        }
        // Counted against the two tokens, since a shortcut that is always right would use up both.
        let chances = 2 * CARS * study.main.len();
        for index in 0..version.track.spec().shortcuts.len() {
            let taken: u32 = study.main.iter().map(|race| race.shortcuts[index].all).sum();
            let share = f64::from(taken) / chances as f64;
            assert!((0.25..0.85).contains(&share), "{id}'s shortcut {index} is taken {share} of the time");
        }
    }
}

#[test]
fn a_corner_that_nobody_can_reach_the_limit_of_is_named() {
    let track = "length = 30\nlaps = 1\ncorners = [{ at = 10, limit = 2 }, { at = 22, limit = 30 }]";
    let found = headlines(&without_ace(&version(track, Options::default()), 24));
    for expected in ["Corner 2 never bites", "Corner 1 costs the most Heat"] {
        assert!(found.iter().any(|headline| headline == expected), "{found:?}");
    }
}

#[test]
fn a_version_does_not_differ_from_itself_and_does_from_a_slower_one() {
    let [slow, again, fast] = [1, 1, 20].map(|limit| without_ace(&sprint(limit), 24));
    assert_eq!(findings::chief(&[slow, again])[0].headline, "The overall figures have not moved");
    let differences = findings::chief(&[without_ace(&sprint(1), 24), fast]);
    assert_eq!(differences[0].headline, "The winner needs more rounds");
}

fn said(studies: &[Study]) -> Vec<String> {
    findings::conclusions(studies).into_iter().map(|conclusion| conclusion.text).collect()
}

#[test]
fn a_verdict_names_the_warnings_that_went_and_those_that_came() {
    let [mended, idle] = [2, 30].map(|limit| without_ace(&sprint(limit), 48));
    let mut studies = [mended, idle];
    let verdict = said(&studies);
    assert_eq!(verdict[1], "It is longer.");
    assert!(verdict.contains(&"A warning has gone: Corner 1 never bites.".to_owned()), "{verdict:?}");
    studies.reverse();
    assert!(said(&studies).contains(&"A new warning: Corner 1 never bites.".to_owned()));
}

#[test]
fn a_corner_that_still_never_bites_is_not_called_mended_when_another_joins_it() {
    let study = |limit| {
        let track = format!(
            "length = 30\nlaps = 1\ncorners = [{{ at = 10, limit = 30 }}, {{ at = 22, limit = {limit} }}]"
        );
        without_ace(&version(&track, Options::default()), 48)
    };
    let verdict = said(&[study(30), study(2)]).join(" ");
    assert!(
        verdict.contains("A new warning: Corner 2 never bites.")
            && verdict.contains("As before: Corner 1 never bites.")
    );
    assert!(!verdict.contains("gone: Corner"), "{verdict}");
}

#[test]
fn a_verdict_names_the_items_that_are_too_strong_or_of_no_use() {
    let variant = "items = { dud = {}, jet = { bonus = 9, up_to = true, limit = 5, uses = 3 } }
        rules = { items = true, laps = 2, item_mix = { dud.b = 9, mushroom = { a = 9, b = 3 }, jet.b = 2 } }";
    let variant: heatkart_rules::Variant = toml::from_str(variant).unwrap();
    let (track, options) = (BABY_PARK.version.track.clone(), variant.options_over(&Options::default()));
    let version = Version::of(variant.ruleset().unwrap(), track, options, CARS).unwrap();
    let mut study = Study::new(&version);
    study.play(&[Series::main(&version, 300, 1)], 1.0, go_on).unwrap();
    let verdict = said(&[study]).join(" ");
    assert!(verdict.contains("Dud is hardly ever worth using. Jet is too strong."), "{verdict}");
    assert!(!verdict.contains("Mushroom"));
}

#[test]
fn any_field_from_two_cars_to_twelve_gives_a_report_of_its_own_size() {
    let of = |cars| {
        Version::of(
            Ruleset::published(),
            BABY_PARK.version.track.clone(),
            Options { laps: Some(1), ..Options::super_kart() },
            cars,
        )
    };
    for (cars, last, beyond) in [(2, "2nd", "3rd"), (5, "5th", "6th"), (12, "12th", "13th")] {
        let html = Playtest::new(of(cars).unwrap(), None, 10, 1).unwrap().run(go_on).unwrap().html;
        let page = html.split_once("</style>").unwrap().1;
        assert!(
            page.contains(last)
                && !page.contains(beyond)
                && !page.contains("NaN")
                && !page.contains("Built-in:")
        );
    }
    assert!([1, 13].into_iter().all(|cars| matches!(of(cars), Err(PlaytestError::Cars(_)))));
}

#[test]
fn a_report_is_one_safe_page_and_the_same_on_any_number_of_threads() {
    let playtest = Playtest::new(sprint(3), Some(sprint(5)), 10, 1).unwrap();
    let heard = Mutex::new(Vec::new());
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let listen = |done| {
            heard.lock().unwrap().push(done);
            go_on(())
        };
        pool.install(|| playtest.run(listen)).unwrap()
    });
    assert!(one == three);
    assert_eq!(heard.into_inner().unwrap().into_iter().fold(0.0, f64::max), 1.0);
    let page =
        one.html.split_once("</style>").unwrap().1.replace(r#"xmlns="http://www.w3.org/2000/svg""#, "");
    assert!(page.contains("&lt;b&gt;&amp;&quot;"));
    for stray in ["<b>&", "<B>", "<script", "http", "NaN", "inf%"] {
        assert!(!page.contains(stray), "{stray}");
    }
}

#[test]
fn early_findings_are_those_of_a_smaller_playtest_and_change_nothing() {
    let mut early = Vec::new();
    let verdict = Playtest::new(sprint(3), None, 200, 1).unwrap().run_aloud(go_on, |found| early.push(found));
    assert_eq!(early.iter().map(|found| found.races).collect::<Vec<_>>(), [50, 100]);
    let at_once = |races| {
        let mut study = Study::new(&sprint(3));
        study.play(&Series::plan(&sprint(3), races, 1), 1.0, go_on).unwrap();
        findings::of(&study)
    };
    assert_eq!(early[0].findings, at_once(50));
    assert_eq!(verdict.unwrap().findings, at_once(200));
}

#[test]
fn odd_tracks_and_rules_give_reports() {
    let everything = Options {
        weather: true,
        garage: Some(Default::default()),
        one_pile: true,
        lapped_get_bullet: true,
        items: true,
        ..Options::default()
    };
    let empty_piles =
        Options { items: true, item_mix: Some(ItemMix(Default::default())), ..Options::default() };
    for version in [
        version("length = 5\nlaps = 1", empty_piles),
        version("length = 8\nlanes = 1\nlaps = 2\nheat = 0\ncorners = [{ at = 0, limit = 1 }]", everything),
    ] {
        let html = Playtest::new(version, None, 10, 1).unwrap().run(go_on).unwrap().html;
        assert!(!html.split_once("</style>").unwrap().1.contains("NaN"));
    }
}

#[test]
fn a_playtest_can_be_cancelled() {
    let outcome = Playtest::new(sprint(3), None, 100_000, 1).unwrap().run(|_| ControlFlow::Break(()));
    assert!(matches!(outcome, Err(PlaytestError::Simulation(SimulationError::Cancelled))));
}

#[test]
fn long_races_come_in_smaller_numbers_and_endless_ones_are_refused() {
    let laps = |laps| {
        Version::new(Track::built_in("france").unwrap(), Options { laps: Some(laps), ..Options::default() })
    };
    assert_eq!([2, 25].map(|count| laps(count).unwrap().usual_races()), [2000, 333]);
    assert!(matches!(laps(99), Err(PlaytestError::TooLong(5940))));
}

#[test]
fn no_bonus_is_called_even_where_legends_lose_at_every_one() {
    let mut study = without_ace(&sprint(5), 32);
    study.legends.iter_mut().flatten().for_each(|race| race.cars[0].place = 0);
    assert_eq!(figures::EVEN_BONUS.read(&study), None);
}

/// After a change to the rules, a track or `club`, measure them again with the command at the top of their file.
#[test]
fn the_committed_ranges_hold_a_built_in_track_of_today() {
    for (id, _) in ranges::values(&BABY_PARK) {
        assert!(BABY_PARK.version.range(&id).is_some(), "{id} has no range");
    }
    let usa = without_ace(&Version::new(Track::built_in("usa").unwrap(), Options::default()).unwrap(), 24);
    for figure in [&figures::LENGTH, &figures::HEAT, &figures::QUEUES] {
        let (reading, [least, most]) = (figure.read(&usa).unwrap(), usa.version.range(figure.id).unwrap());
        assert!(!reading.clearly_below(least) && !reading.clearly_above(most), "{}: {reading:?}", figure.id);
    }
}
