//! Tic-tac-toe's colours, in the light, dark, contrast and console themes.

crate::scene::colours! {
    ACCENT "tictactoe-accent" = [0xb53f26, 0xff9d82, 0xffff00, 0xf9f1a5];
    CROSS "cross" = [0xc4452a, 0xff8d6e, 0xffff00, 0xf9f1a5];
    NOUGHT "nought" = [0x16767f, 0x55cbd3, 0x00ffff, 0x61d6d6];
}
