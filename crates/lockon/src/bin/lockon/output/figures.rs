//! Numbers for people.

use super::Text;

/// A chance as a percentage, with more decimals near the ends. Only 0 prints as `0%`, and only 1 as `100%`.
pub fn percent(chance: f64) -> String {
    let percent = chance * 100.0;
    match chance {
        ..=0.0 => "0%".into(),
        1.0.. => "100%".into(),
        _ => match percent.min(100.0 - percent) {
            0.995.. => format!("{percent:.1}%"),
            0.0095.. => format!("{percent:.2}%"),
            0.001.. => format!("{percent:.3}%"),
            _ if chance < 0.5 => "<0.001%".into(),
            _ => ">99.999%".into(),
        },
    }
}

/// A chance that may have been sampled. Then it is marked `~`, since even 0 and 1 are no certainties.
pub fn sampled_percent(chance: f64, is_exact: bool) -> String {
    if is_exact { percent(chance) } else { format!("~{:.1}%", chance * 100.0) }
}

/// What the mark of [`sampled_percent`] means.
pub fn sampling_note(margin: f64) -> String {
    format!("~ is sampled, as there are too many ways to count: give or take {}, at 95% confidence.", percent(margin))
}

/// A bar that fills this share of `width` columns. Any share above 0 shows.
pub fn bar(share: f64, width: usize) -> Text {
    const PARTS: [&str; 8] = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
    let eighths = ((share.clamp(0.0, 1.0) * (width * 8) as f64).round() as usize).max(usize::from(share > 0.0));
    Text::from("█".repeat(eighths / 8) + PARTS[eighths % 8]).accent()
}

/// A count with its thousands set apart: `65,536`.
pub fn grouped(count: u64) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", grouped(count / 1000), count % 1000) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_certainties_print_as_certain() {
        let chances = [0.0, 1e-300, 0.000_02, 0.004, 0.009_99, 0.586, 0.9996, 0.999_98, 1.0 - f64::EPSILON, 1.0];
        let printed = ["0%", "<0.001%", "0.002%", "0.40%", "1.0%", "58.6%", "99.96%", "99.998%", ">99.999%", "100%"];
        assert_eq!(chances.map(percent), printed);
    }

    #[test]
    fn thousands_are_set_apart() {
        assert_eq!([999, 1000, 1_002_030].map(grouped), ["999", "1,000", "1,002,030"]);
    }
}
