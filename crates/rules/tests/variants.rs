//! Reading variants, and what their items are called and sent as. What they do in a race is in the rule cases.

use heatkart_rules::*;
use rand::prelude::*;
use serde_json::json;

fn variant(text: &str) -> Variant {
    toml::from_str(text).unwrap()
}

fn faults(text: &str) -> Vec<String> {
    let faults = variant(text).ruleset().err().unwrap_or_default().faults;
    faults.iter().map(|fault| format!("{} {}", fault.path, fault.fault.problem.code)).collect()
}

#[test]
fn keys_that_make_no_sense_together_are_refused_on_the_merged_item() {
    for (keys, fault) in [
        ("x = { hit = 1 }", "x.hit variant-aimless"),
        ("x = { hit_heat = 1 }", "x.hit_heat variant-aimless"),
        ("x = { hit_stress = 1 }", "x.hit_stress variant-aimless"),
        ("x = { within = 0 }", "x.within variant-aimless"),
        ("lightning = { aim = false, hit = 0 }", "lightning.pierces variant-aimless"),
        ("ghost = { aim = 'choice' }", "ghost.aim variant-clash"),
        ("ghost = { uses = 2 }", "ghost.uses variant-clash"),
        ("bullet-bill = { bonus = 1 }", "bullet-bill.bonus variant-clash"),
        ("bullet-bill = { shortcut = true }", "bullet-bill.shortcut variant-clash"),
        ("coin = { uses = 2 }", "coin.uses variant-clash"),
        ("coin = { shield = 'star' }", "coin.shield variant-clash"),
        ("coin = { powers = ['ink'] }", "coin.powers variant-clash"),
        ("gem = { collect = 2 }", "gem.collect variant-two-collected"),
        ("take-hit = {}", "take-hit variant-reserved-id"),
        ("2x = {}", "2x variant-bad-id"),
        ("an-id-of-twenty-five-signs = {}", "an-id-of-twenty-five-signs variant-bad-id"),
        ("x = { range = 2 }", "x.range file-key-unknown"),
        ("x = { a = 51 }", "x.a file-value"),
        ("x = { uses = 0 }", "x.uses file-value"),
        ("x = { aim = 'up', hit = 1 }", "x.aim file-value"),
        ("x = { colour = 'url(#x)' }", "x.colour file-value"),
    ] {
        assert_eq!(faults(&format!("[items]\n{keys}")), [format!("items.{fault}")]);
    }
}

#[test]
fn a_default_value_clashes_with_nothing() {
    let sound = "[items]\nx = { hit = 0, pierces = false, within = false }\nghost = { uses = 1 }\n\
                 coin = { collect = false, uses = 3 }\ngem = { collect = 5, shield = 'none', powers = [] }\n\
                 horn = { aim = false, within = false, hit = 0 }";
    assert_eq!(faults(sound), [""; 0]);
}

#[test]
fn a_game_has_room_for_32_kinds_and_needs_one_in_its_piles() {
    let own = |count| (0..count).map(|n| format!("items.x{n} = {{}}\n")).collect::<String>();
    assert_eq!(faults(&own(20)), [""; 0]);
    assert_eq!(faults(&own(500)), ["items.x20 variant-too-many-items"]);

    let empty: String = Ruleset::published()
        .items()
        .iter()
        .map(|rule| format!("items.{} = {{ a = 0, b = 0 }}\n", rule.id))
        .collect();
    assert_eq!(faults(&format!("rules.items = true\n{empty}")), ["rules.items variant-no-items"]);
    let (options, rng) = (Options { items: true, ..Options::default() }, &mut SmallRng::seed_from_u64(1));
    let game = variant(&empty).ruleset().unwrap().deal(Track::built_in("usa").unwrap(), options, rng);
    assert_eq!(game, Err(SetupError::NoItems));
}

#[test]
fn every_option_and_number_is_a_key_of_the_rules() {
    let fields = [json!(Options::default()), json!(Numbers::default())];
    let mut fields: Vec<_> = fields.iter().flat_map(|fields| fields.as_object().unwrap().keys()).collect();
    let mut keys: Vec<_> = VariantKey::of_rules().iter().map(|key| key.name).collect();
    fields.sort();
    keys.sort();
    assert_eq!(fields, keys);
}

#[test]
fn an_item_s_text_follows_its_keys() {
    let ruleset = variant(
        "items.blue-shell.hit = 3\nitems.fire-ball = { aim = 'behind', hit_heat = 2, uses = 2, colour = 'teal' }",
    );
    let info = |id: &str| ruleset.ruleset().unwrap().info(id.parse().unwrap());
    assert_eq!(info("blue-shell").text, "Takes 3 speed off the leader, even if that is you.");
    let ItemInfo { name, text, colour, .. } = info("fire-ball");
    assert_eq!(
        [name, text, colour.unwrap()],
        ["Fire ball", "Hits the car one place behind. A hit costs 2 Heat. It has 2 uses.", "#008080"]
    );
    for seed in 0..50 {
        let ruleset = Variant::random(&mut SmallRng::seed_from_u64(seed)).ruleset().unwrap();
        assert!(ruleset.infos().iter().flat_map(|info| &info.sentences).all(|sentence| sentence.is_known()));
    }
}

#[test]
fn a_published_item_s_use_is_written_as_release_0_1_0_wrote_it() {
    let first_way = |id| Ruleset::published().find(id).unwrap().ways(None).next().unwrap();
    for (usage, written) in [
        (ItemUse::block(), json!({"type": "block"})),
        (first_way("red-shell"), json!({"type": "red-shell"})),
        (first_way("coin"), json!({"type": "coins"})),
        (first_way("mushroom"), json!({"type": "mushroom", "shortcut": false})),
        (first_way("star"), json!({"type": "star", "bonus": 0, "shortcut": false, "take_hit": false})),
        (first_way("horn"), json!({"type": "horn", "target": null})),
    ] {
        assert_eq!(json!(usage), written);
        assert_eq!(serde_json::from_value::<ItemUse>(json!({"type": written["type"]})).unwrap(), usage);
    }
}

#[test]
fn a_season_scores_the_variant_s_points() {
    let (ruleset, rng) =
        (variant("rules.points = [25, 18]").ruleset().unwrap(), &mut SmallRng::seed_from_u64(1));
    let (fixtures, legends) = (Fixture::of_season("1961").unwrap(), [Entrant::Legend { bonus: Some(-3) }; 3]);
    let mut season = Season::of(ruleset, fixtures, Options::default(), &legends).unwrap();
    season.record(&season.start_race(rng, &mut ()).unwrap());
    assert_eq!(Vec::from_iter(season.standings().iter().map(|line| line.points)), [25, 18, 0]);
}
