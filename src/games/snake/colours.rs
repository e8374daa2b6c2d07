//! Snake's colours, in the light, dark, contrast and console themes.

crate::scene::colours! {
    ACCENT "snake-accent" = [0x3b7028, 0x9ad17c, 0xffff00, 0x3fdc5c];
    GRASS "grass" = [0xd9ebb9, 0x22301f, 0x000000, 0x0c0c0c];
    GRASS_PATCH "grass-patch" = [0xcfe4aa, 0x273724, 0x161616, 0x0c0c0c];
    HEDGE "hedge" = [0x4c7d38, 0x5c8f48, 0x00ff88, 0xbbbbbb];
    SNAKE "snake" = [0x2f62c9, 0x6ea2ff, 0x00ffff, 0x3fdc5c];
    SNAKE_BACK "snake-back" = [0x5b86e0, 0x9cc0ff, 0x008888, 0x0c0c0c];
    FOOD "food" = [0xd13a28, 0xff6f5c, 0xffff00, 0xff7b72];
}
