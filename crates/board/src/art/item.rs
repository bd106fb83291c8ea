//! An item's picture. `web/src/art/items.tsx` draws the same from the same files.

use heatkart_rules::{ItemInfo, Shield};
use rust_embed::Embed;
use unicode_normalization::UnicodeNormalization;

use crate::svg::text;

const OUTLINE: &str = "#1b1830";

#[derive(Embed)]
#[folder = "../../web/src/art/items"]
struct Pictures;

#[derive(Embed)]
#[folder = "../../web/src/art/icons"]
struct Icons;

fn file<Folder: Embed>(name: &str) -> Option<String> {
    String::from_utf8(Folder::get(&format!("{name}.svg"))?.data.into_owned()).ok()
}

/// An item's own picture, or a disc in its colour, as an SVG file.
pub fn item_picture(item: &ItemInfo) -> String {
    named_item_picture(item, &item.name)
}

/// The same, under another spelling of its name. What is on the disc is outlined, so it shows on any colour.
pub fn named_item_picture(item: &ItemInfo, name: &str) -> String {
    let id = item.rule.id.as_str();
    let icon = item.icon.as_ref().map_or_else(|| id.to_owned(), |icon| icon.trim().to_lowercase());
    let face = match file::<Pictures>(&icon) {
        Some(picture) if icon == id && item.colour.is_none() => return picture,
        picture => picture.or_else(|| file::<Icons>(&icon)),
    };
    let face = face.map_or_else(
        || initial(name),
        |file| format!(r#"<svg x="-23.5" y="-23.5" width="47" height="47">{file}</svg>"#),
    );
    let colour = item.colour.as_deref().map_or_else(|| colour_of(id), text);
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-34 -34 68 68"><circle r="30" fill="{colour}" stroke="{OUTLINE}" stroke-width="3"/><circle r="27.5" fill="none" stroke="#fff" stroke-opacity=".4" stroke-width="2"/>{face}</svg>"##
    )
}

fn initial(name: &str) -> String {
    let letter: String = name.trim().nfc().flat_map(char::to_uppercase).take(1).collect();
    format!(
        r##"<text y="13" font-size="37" font-weight="700" text-anchor="middle" fill="#fff" stroke="{OUTLINE}" stroke-width="5" stroke-linejoin="round" paint-order="stroke">{}</text>"##,
        text(&letter)
    )
}

fn colour_of(id: &str) -> String {
    let hue = id.bytes().fold(0, |hue, letter| (hue * 31 + u32::from(letter)) % 360);
    format!("hsl({hue}, 70%, 48%)")
}

pub fn shield_picture(shield: Shield) -> &'static str {
    match shield {
        Shield::Cracked => include_str!("../../../../web/src/art/items/cracked-shield.svg"),
        Shield::Star => include_str!("../../../../web/src/art/items/star-shield.svg"),
    }
}

pub const ITEM_BOX: &str = include_str!("../../../../web/src/art/items/box.svg");

#[cfg(test)]
mod tests {
    use heatkart_rules::{Ruleset, Variant};

    use super::item_picture;

    fn picture(id: &str, keys: &str) -> String {
        let variant: Variant = toml::from_str(&format!("items.{id} = {{ {keys} }}")).unwrap();
        item_picture(&variant.ruleset().unwrap().info(id.parse().unwrap()))
    }

    #[test]
    fn a_published_item_has_its_own_picture_on_a_disc_only_if_it_is_borrowed_or_recoloured() {
        for item in Ruleset::published().infos() {
            assert!(!item_picture(&item).contains(r#"r="30""#), "{}", item.name);
        }
        let horn = picture("horn", "");
        let (recoloured, borrowed) = (picture("horn", "colour = 'navy'"), picture("klaxon", "icon = 'Horn'"));
        assert!(recoloured.contains(&horn) && recoloured.contains("#000080"));
        assert!(borrowed.contains(&horn) && borrowed.contains("hsl("));
    }

    /// `web/src/art/items.test.tsx` expects the same colour.
    #[test]
    fn a_new_item_takes_an_icon_and_a_colour_from_its_id_or_else_its_initial() {
        let bomb = picture("bomb", "");
        assert!(bomb.contains("<title>bomb</title>") && bomb.contains("hsl(266, 70%, 48%)"));
        assert!(picture("bun", "name = ' éclair', icon = 'pastry'").contains(">É</text>"));
        assert!(picture("bun", "name = '<b>', icon = '../icons/bomb'").contains(">&lt;</text>"));
    }
}
