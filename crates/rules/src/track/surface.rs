//! What the road is like, spot by spot.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use super::TrackSpec;

/// What the road is like on one spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Surface {
    /// Shifting down costs Heat here.
    pub flooded: bool,
    /// Ending a turn costs Heat here.
    pub gravel: bool,
    /// A car that stops here cannot discard.
    pub tunnel: bool,
}

/// The spots that water or gravel lies on: an inclusive range of spaces, in every lane or in those named.
///
/// ```
/// use heatkart_rules::Stretch;
///
/// assert!(Stretch::from([13, 15]).has_lane(0));
/// assert!(!Stretch::Lanes { spaces: [7, 12], lanes: vec![1] }.has_lane(0));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[serde(untagged, deny_unknown_fields)]
#[serde(
    expecting = "expected a first and a last space, or an object with those as `spaces` and with `lanes`"
)]
pub enum Stretch {
    Across([u16; 2]),
    /// Lane 0 is the race line.
    Lanes {
        spaces: [u16; 2],
        lanes: Vec<u8>,
    },
}

impl Stretch {
    /// Its first and its last space.
    pub fn spaces(&self) -> [u16; 2] {
        let (Self::Across(spaces) | Self::Lanes { spaces, .. }) = self;
        *spaces
    }

    /// Whether it lies on that lane.
    pub fn has_lane(&self, lane: u8) -> bool {
        match self {
            Self::Across(_) => true,
            Self::Lanes { lanes, .. } => lanes.contains(&lane),
        }
    }

    /// What is left of it on a road of `count` lanes.
    pub(super) fn within(mut self, count: u8) -> Option<Self> {
        if let Self::Lanes { lanes, .. } = &mut self {
            lanes.retain(|&lane| lane < count);
        }
        (0..count).any(|lane| self.has_lane(lane)).then_some(self)
    }
}

impl From<[u16; 2]> for Stretch {
    fn from(spaces: [u16; 2]) -> Self {
        Self::Across(spaces)
    }
}

/// By space, then by lane. Empty where the whole road is plain, which spares most turns the lookup.
pub(super) fn of_spots(spec: &TrackSpec) -> Vec<Surface> {
    if spec.flooded.is_empty() && spec.gravel.is_empty() && spec.tunnels.is_empty() {
        return Vec::new();
    }
    let lanes = usize::from(spec.lanes);
    let mut spots = vec![Surface::default(); usize::from(spec.length) * lanes];
    let mut lay = |stretch: &Stretch, mark: fn(&mut Surface)| {
        let [first, last] = stretch.spaces().map(usize::from);
        for lane in (0..spec.lanes).filter(|&lane| stretch.has_lane(lane)) {
            (first..=last).for_each(|space| mark(&mut spots[space * lanes + usize::from(lane)]));
        }
    };
    spec.flooded.iter().for_each(|stretch| lay(stretch, |spot| spot.flooded = true));
    spec.gravel.iter().for_each(|stretch| lay(stretch, |spot| spot.gravel = true));
    spec.tunnels.iter().for_each(|&spaces| lay(&spaces.into(), |spot| spot.tunnel = true));
    spots
}
