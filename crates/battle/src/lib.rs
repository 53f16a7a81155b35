//! FireRed and LeafGreen battles.
