#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(rule) = text.parse::<life::Rule>() {
        assert_eq!(rule.to_string().parse().as_ref(), Ok(&rule));
        assert!(!rule.table(0).get(0) && !rule.table(1).get(0));
        let (grid, area) = (rule.grid(), rule.grid().area());
        for ghost in grid.ghosts_of(area.top_left()) {
            assert_eq!(grid.wrap(ghost), Some(area.top_left()));
        }
    }
});
