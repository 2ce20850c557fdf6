//! Whether the machine runs on its battery.

use std::{fs, path::Path};

pub fn is_on_battery() -> bool {
    discharges(Path::new("/sys/class/power_supply"))
}

/// A mouse's battery, whose scope is `Device`, discharges all the time.
fn discharges(supplies: &Path) -> bool {
    fs::read_dir(supplies).into_iter().flatten().flatten().any(|supply| {
        let says = |key, value| {
            fs::read_to_string(supply.path().join(key)).is_ok_and(|text| text.trim() == value)
        };
        says("status", "Discharging") && !says("scope", "Device")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_machines_own_battery_counts() {
        let folder = tempfile::tempdir().unwrap();
        let set = |supply: &str, key: &str, value: &str| {
            fs::create_dir_all(folder.path().join(supply)).unwrap();
            fs::write(folder.path().join(supply).join(key), format!("{value}\n")).unwrap();
        };
        set("hidpp_battery_0", "status", "Discharging");
        set("hidpp_battery_0", "scope", "Device");
        set("BAT0", "status", "Charging");
        assert!(!discharges(folder.path()));
        set("BAT0", "status", "Discharging");
        assert!(discharges(folder.path()));
    }
}
