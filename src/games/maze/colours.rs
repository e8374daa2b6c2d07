//! The maze's colours, in the light, dark, contrast and console themes.

crate::scene::colours! {
    ACCENT "maze-accent" = [0x7040b2, 0xc9a6ff, 0xffff00, 0x61d6d6];
    WALL "wall" = [0xa3825f, 0x8b7358, 0xffffff, 0xc19c00];
    WALL_EDGE "wall-edge" = [0x7a5e41, 0x574633, 0x999999, 0x665200];
    SERPENT "serpent" = [0x7442b8, 0xc39bff, 0x00ffff, 0x61d6d6];
    SERPENT_BACK "serpent-back" = [0x9a6fd6, 0xdcc4ff, 0x008888, 0x0c0c0c];
    LEAF "leaf" = [0x4c7d38, 0x5c8f48, 0x00ff88, 0xbbbbbb];
}
