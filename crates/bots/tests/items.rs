//! Items that no bot has met, used by what their keys say.

use heatkart_bots::{Level, advise, weigh};
use heatkart_rules::{
    Action, CarPosition, ItemUse, Options, Plan, Position, Race, Seat, Step, Track, TrackSpec, Variant,
};
use rand::prelude::*;

const ME: Seat = Seat(0);

/// On a track whose one box is at 10, and whose one corner, at 49, has a limit of 3.
struct Setting {
    /// The keys of the item `own`, which the driver holds, and any other lines of the variant's items.
    keys: &'static str,
    at: i32,
    hand: &'static str,
    /// The rivals' positions.
    rivals: &'static [i32],
    incoming: &'static [&'static str],
}

const STRAIGHT: Setting = Setting { keys: "", at: 28, hand: "2 2 2 2 2 2 2", rivals: &[0], incoming: &[] };

impl Setting {
    /// As the driver plans, in gear 3.
    fn planning(&self) -> Race {
        let rng = &mut SmallRng::seed_from_u64(1);
        let variant: Variant = toml::from_str(&format!("items.own = {{ b = 1, {} }}", self.keys)).unwrap();
        let options = Options { items: true, ..Options::default() };
        let usa = Track::built_in("usa").unwrap().spec().clone();
        let track =
            Track::new(TrackSpec { corners: vec![usa.corners[2]], item_boxes: vec![10], ..usa }).unwrap();
        let game = variant.ruleset().unwrap().deal(track.into(), options, rng).unwrap();
        let car = |at| CarPosition { at, gear: 3, hand: "0 0 0".parse().unwrap(), ..CarPosition::default() };
        let own = CarPosition {
            hand: self.hand.parse().unwrap(),
            deck: "1 1 1 2 3 3 3 4 4 4".parse().unwrap(),
            item: "own".parse().ok(),
            incoming: self.incoming.iter().map(|id| id.parse().unwrap()).collect(),
            ..car(self.at)
        };
        let cars = [own].into_iter().chain(self.rivals.iter().map(|&at| car(at))).collect();
        Race::from_position(game, &Position { cars, ..Position::default() }, rng, &mut ()).unwrap()
    }

    /// With three 2s revealed. The rivals stay where they are.
    fn deciding(&self) -> Race {
        let (mut race, rng) = (self.planning(), &mut SmallRng::seed_from_u64(1));
        while race.step(ME) != Some(Step::Item) {
            let seat = race.due().first().unwrap();
            let cards = Plan::new([if seat == ME { "2" } else { "0" }.parse().unwrap(); 3]).unwrap();
            let action =
                if race.step(seat) == Some(Step::Plan) { Action::Plan { cards } } else { Action::Pass };
            race.apply(seat, action, rng, &mut ()).unwrap();
        }
        race
    }

    /// What `club` does with the item, which `ace` must agree with.
    #[track_caller]
    fn usage(&self) -> Option<ItemUse> {
        let race = self.deciding();
        let [club, ace] = [Level::Club, Level::Ace].map(|level| choose(level, &race));
        assert_eq!(club, ace);
        if let Action::Use { item } = club { Some(item) } else { None }
    }

    #[track_caller]
    fn is_used(&self) -> bool {
        self.usage().is_some_and(|usage| !usage.is_block())
    }

    /// The coach's reasons, for the best choice first.
    fn reasons(&self) -> Vec<String> {
        let race = self.deciding();
        advise(race.game(), &race.view(ME)).into_iter().map(|advice| advice.reason).collect()
    }
}

fn choose(level: Level, race: &Race) -> Action {
    level.choose(race.game(), &race.aided_view(ME), &race.actions(ME), &mut SmallRng::seed_from_u64(0))
}

#[test]
fn a_bomb_is_thrown_when_it_reaches_someone_and_kept_when_it_would_miss() {
    let bomb = |rivals| Setting { keys: "aim = 'all', within = 2, hit = 2", rivals, ..STRAIGHT };
    assert!(bomb(&[30]).is_used() && bomb(&[26]).is_used());
    assert!(!bomb(&[31, 25]).is_used());
    assert_eq!(bomb(&[30, 26]).reasons()[0], "Slows 2 rivals.");
    assert_eq!(bomb(&[31]).reasons(), ["Keeps the item until it can reach someone.", "Hits nobody."]);
}

#[test]
fn heat_and_stress_count_as_harm_and_a_driver_spares_their_own_car() {
    for keys in ["aim = 'leader', hit_heat = 1", "aim = 'leader', hit_stress = 1"] {
        let (trailing, leading) = (Setting { keys, rivals: &[45], ..STRAIGHT }, Setting { keys, ..STRAIGHT });
        assert!(trailing.is_used() && !leading.is_used());
        assert_eq!(trailing.reasons()[0], "Hits a rival.");
        assert_eq!(leading.reasons()[1], "Hits your own car.");
    }
}

#[test]
fn an_item_goes_backwards_or_at_the_rival_who_matters() {
    assert!(Setting { keys: "aim = 'behind', hit = 1", rivals: &[24], ..STRAIGHT }.is_used());
    let usage = Setting { keys: "aim = 'choice', hit = 3", rivals: &[5, 45], ..STRAIGHT }.usage();
    assert_eq!(usage.unwrap().target.get(), Some(Seat(2)));
}

#[test]
fn of_two_rivals_ahead_the_leader_is_picked_on_whatever_the_seats() {
    let target =
        |rivals| Setting { keys: "aim = 'choice', hit = 3", rivals, ..STRAIGHT }.usage().unwrap().target;
    assert_eq!([target(&[45, 40]).get(), target(&[40, 45]).get()], [Some(Seat(1)), Some(Seat(2))]);
}

#[test]
fn a_feather_is_kept_for_a_corner_and_planned_on() {
    let (straight, corner) =
        (Setting { keys: "limit = 3", ..STRAIGHT }, Setting { keys: "limit = 3", at: 45, ..STRAIGHT });
    assert!(!straight.is_used() && corner.is_used());
    assert!(corner.reasons()[0].contains("Raises this turn's corner limits by 3."));
    let heat_left = |setting: Setting| {
        let (race, cards) = (setting.planning(), Plan::new(["2".parse().unwrap(); 3]).unwrap());
        let choices = weigh(race.game(), &race.aided_view(ME));
        choices.iter().find(|choice| choice.path[0] == Action::Plan { cards }).unwrap().outlook.engine
    };
    assert!(heat_left(Setting { keys: "", ..corner }) + 1.0 < heat_left(corner));
}

#[test]
fn a_cooldown_waits_for_heat_in_the_hand() {
    let ice = |hand| Setting { keys: "cooldown = 2", hand, ..STRAIGHT };
    assert!(!ice("2 2 2 2 2 2 2").is_used() && ice("2 2 2 2 2 H H").is_used());
    assert!(ice("2 2 2 2 2 H H").reasons()[0].contains("Adds 2 to this turn's cooldown."));
}

#[test]
fn a_bonus_is_taken_on_a_straight_and_only_as_far_as_a_corner_allows() {
    // Where a car is best placed is a matter on which `ace` has views of its own.
    let bonus = |keys, at| match choose(Level::Club, &Setting { keys, at, ..STRAIGHT }.deciding()) {
        Action::Use { item } => Some(item.bonus.get()),
        _ => None,
    };
    for keys in ["bonus = 4", "bonus = 4, uses = 3"] {
        assert!(bonus(keys, 28).is_some() && bonus(keys, 42).is_none());
    }
    assert_eq!(bonus("bonus = 9, up_to = true", 34), Some(8));
}

#[test]
fn a_shield_waits_for_a_hit_that_it_can_stop() {
    for keys in ["shield = 'star'", "powers = ['parry']", "powers = ['storm']"] {
        let under = |incoming| Setting { keys, incoming, ..STRAIGHT };
        assert!(!under(&[]).is_used() && under(&["blue-shell"]).is_used());
        assert!(under(&["blue-shell"]).reasons()[0].contains("Blocks the hit."));
    }
    let pierced = |keys| Setting { keys, incoming: &["lightning"], ..STRAIGHT }.usage();
    assert!(pierced("powers = ['parry']").is_none() && pierced("shield = 'cracked'").is_none());
    assert!(pierced("shield = 'star'").is_some());
}

#[test]
fn an_item_that_does_nothing_makes_room_for_the_next() {
    assert!(Setting { at: 6, ..STRAIGHT }.is_used());
}

#[test]
fn ace_knows_a_published_item_under_another_name() {
    let outlooks = |variant: &str, item: &str| {
        let rng = &mut SmallRng::seed_from_u64(1);
        let ruleset = toml::from_str::<Variant>(variant).unwrap().ruleset().unwrap();
        let options = Options { items: true, ..Options::default() };
        let game = ruleset.deal(Track::built_in("baby-park").unwrap(), options, rng).unwrap();
        let car = CarPosition {
            hand: "1 2 3 4".parse().unwrap(),
            item: item.parse().ok(),
            ..CarPosition::default()
        };
        let race =
            Race::from_position(game, &Position { cars: vec![car], ..Position::default() }, rng, &mut ())
                .unwrap();
        weigh(race.game(), &race.aided_view(ME))
    };
    let published = outlooks("", "mushroom");
    assert_eq!(outlooks("items.pepper = { bonus = 2, shortcut = true }", "pepper"), published);
    assert_ne!(outlooks("items.pepper = { bonus = 2, shortcut = true, uses = 2 }", "pepper"), published);
}
