//! Writing SVG.

use std::fmt;

use heatkart_messages::Message;
use kurbo::Point;

/// Appends formatted markup to a `String`.
macro_rules! put {
    ($svg:expr, $($format:tt)*) => {
        $svg.push_str(&format!($($format)*))
    };
}
pub(crate) use put;

/// A length to a tenth of a millimetre.
pub fn short(value: f64) -> f32 {
    ((value * 10.0).round() / 10.0) as f32 + 0.0
}

/// Displays a point as `x y`.
pub struct At(pub Point);

impl fmt::Display for At {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", short(self.0.x), short(self.0.y))
    }
}

/// Path data for straight lines through `points`.
pub fn polyline(points: impl Iterator<Item = Point>) -> String {
    let points: Vec<String> = points.map(|point| At(point).to_string()).collect();
    format!("M{}", points.join(" "))
}

/// Someone's text, safe in an element or an attribute. XML cannot hold control characters at all.
pub fn text(raw: &str) -> String {
    let printable =
        raw.replace(|letter: char| letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}'), " ");
    html_escape::encode_quoted_attribute(&printable).into_owned()
}

/// The attributes that explain an element: in English, and as a message for a page in another language.
pub fn tip(message: Message) -> String {
    let json = serde_json::to_string(&message).expect("a message is JSON");
    format!(r#"data-tip="{}" data-message="{}""#, text(&message.to_string()), text(&json))
}
