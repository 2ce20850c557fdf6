//! Files that make a desktop follow the time of day.

use std::path::Path;

use chrono::{DateTime, Local, TimeDelta};

use crate::theme::TimeOfDay;

const fn at(hours: u32, minutes: u32) -> TimeOfDay {
    TimeOfDay::from_minutes(hours * 60 + minutes)
}

pub const DAY: TimeOfDay = at(13, 0);
pub const NIGHT: TimeOfDay = at(22, 30);
/// They crowd round dawn and dusk, when the light changes fastest.
pub const SLIDES: [TimeOfDay; 12] = [
    at(4, 30),
    at(5, 45),
    at(6, 30),
    at(7, 45),
    at(10, 0),
    DAY,
    at(15, 45),
    at(17, 30),
    at(18, 45),
    at(19, 30),
    at(20, 30),
    NIGHT,
];
/// The share of the time between two slides that goes into the cross-fade. For the rest, shadows
/// are not doubled.
const FADE: f64 = 0.4;

/// The kind of file with which a desktop follows the day by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DayFormat {
    /// GNOME's XML. The desktop reads its start as `early` before the time that is written.
    Slideshow { early: TimeDelta },
    /// Plasma's folder with a day and a night picture.
    Package,
    /// The slides alone, for a scheduled task to turn.
    #[cfg(windows)]
    Slides,
}

/// What the name of a slide's file ends in.
pub fn slide_suffix(time: TimeOfDay) -> String {
    format!("-{time}.png").replace(':', "")
}

/// The one of [`SLIDES`] that is nearest to a time.
#[cfg(windows)]
pub fn nearest_slide(time: TimeOfDay) -> TimeOfDay {
    let apart = |slide: &TimeOfDay| slide.minutes().abs_diff(time.minutes());
    SLIDES.into_iter().min_by_key(|it| apart(it).min(24 * 60 - apart(it))).unwrap_or(DAY)
}

/// If a picture is one of a day's slides, the one of them for a time.
#[cfg(windows)]
pub fn slide_beside(picture: &Path, time: TimeOfDay) -> Option<std::path::PathBuf> {
    let name = picture.file_name()?.to_str().filter(|it| it.starts_with("isomaze-"))?;
    let stem = SLIDES.into_iter().find_map(|it| name.strip_suffix(&slide_suffix(it)))?;
    let slide = picture.with_file_name(format!("{stem}{}", slide_suffix(nearest_slide(time))));
    slide.exists().then_some(slide)
}

/// GNOME's XML for pictures at the times of [`SLIDES`], by the clock as it is set now.
pub fn slideshow(pictures: &[&Path], early: TimeDelta) -> String {
    let gap_after = |index: usize| {
        let [from, to] = [index, index + 1].map(|it| SLIDES[it % SLIDES.len()].minutes());
        f64::from((to + 24 * 60 - from) % (24 * 60) * 60)
    };
    let half_still = |index: usize| gap_after(index) * (1.0 - FADE) / 2.0;
    let first = f64::from(SLIDES[0].minutes() * 60) - half_still(SLIDES.len() - 1);
    let start = (long_ago(TimeDelta::seconds(first as i64)) + early).format(
        "<year>%Y</year><month>%-m</month><day>%-d</day><hour>%-H</hour><minute>%-M</minute>\
         <second>%-S</second>",
    );

    let mut xml = format!("<background>\n  <starttime>{start}</starttime>\n");
    for index in 0..SLIDES.len() {
        let [this, next] = [index, index + 1].map(|it| escaped(pictures[it % SLIDES.len()]));
        let still = half_still(index + SLIDES.len() - 1) + half_still(index);
        let fade = gap_after(index) * FADE;
        xml += &format!(
            "  <static><duration>{still:.0}</duration><file>{this}</file></static>\n  \
             <transition><duration>{fade:.0}</duration><from>{this}</from><to>{next}</to></transition>\n"
        );
    }
    xml + "</background>\n"
}

/// A whole number of days before the clock shows `time` today. Cinnamon and MATE read any start
/// with the daylight saving of New Year 1970, so only a date close to that is read alike by all.
fn long_ago(time: TimeDelta) -> DateTime<Local> {
    let offset = TimeDelta::seconds(Local::now().offset().local_minus_utc().into());
    (DateTime::UNIX_EPOCH + TimeDelta::days(1) + time - offset).with_timezone(&Local)
}

/// The `metadata.json` of a Plasma wallpaper package.
pub fn package_metadata(id: &str) -> String {
    serde_json::json!({ "KPlugin": { "Id": id, "Name": "isomaze" } }).to_string()
}

/// As the text of an XML element.
pub fn escaped(path: &Path) -> String {
    path.to_string_lossy().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
