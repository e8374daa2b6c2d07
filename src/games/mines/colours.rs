//! Minesweeper's colours, in the light, dark, contrast and console themes.

crate::scene::colours! {
    ACCENT "mines-accent" = [0x2b659c, 0x8dbbe8, 0xffff00, 0x9cd2ff];
    TILE "tile" = [0x5a90c4, 0x4f80b3, 0x88ccff, 0xcccccc];
    FLAG_TILE "flag-tile" = [0xf3c565, 0xf0c468, 0xffff00, 0xf9f1a5];
    FLAG "flag" = [0xb5221a, 0xb5221a, 0xcc0000, 0xff7b72];
    NUMBER_1 "number-1" = [0x1f5fc4, 0x82b4ff, 0x88ccff, 0x9cd2ff];
    NUMBER_2 "number-2" = [0x1b7a38, 0x6fd68c, 0x00ff88, 0x5ff07a];
    NUMBER_3 "number-3" = [0xc22f25, 0xff8f80, 0xff9999, 0xffa198];
    NUMBER_4 "number-4" = [0x5b34a8, 0xc3a3ff, 0xdd99ff, 0xf0b0ff];
    NUMBER_5 "number-5" = [0x8f4a0c, 0xf2b366, 0xffbb44, 0xffd479];
    NUMBER_6 "number-6" = [0x0a7580, 0x5fd6dc, 0x00ffff, 0x61f0f0];
    NUMBER_7 "number-7" = [0x2c2620, 0xf1ebe1, 0xffffff, 0xffffff];
    NUMBER_8 "number-8" = [0xa3266f, 0xf79ad0, 0xffff00, 0xcccccc];
}

/// The colour of a number. Larger numbers go round the same eight.
pub fn of_number(number: u8) -> crate::scene::Colour {
    let colours = [NUMBER_8, NUMBER_1, NUMBER_2, NUMBER_3, NUMBER_4, NUMBER_5, NUMBER_6, NUMBER_7];
    colours[usize::from(number % 8)]
}
