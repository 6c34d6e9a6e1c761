//! A link for a room of phones.

use qrcodegen::QrCodeEcc;
use serde::{Deserialize, Serialize};

use crate::bars::bars;

/// The light margin that readers need, in modules.
const QUIET_ZONE: i32 = 4;

/// The dark modules as an SVG path, in a square of so many units with its margin.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QrCode {
    pub side: i32,
    pub path: String,
}

/// `None` if the text is too long for one: past 2,953 bytes.
pub fn qr_code(text: &str) -> Option<QrCode> {
    let code = qrcodegen::QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low).ok()?;
    let side = code.size() + 2 * QUIET_ZONE;
    // Whatever lies outside the code counts as light.
    let is_dark = |at| code.get_module(at % side - QUIET_ZONE, at / side - QUIET_ZONE);
    let modules = Vec::from_iter((0..side * side).map(|at| u8::from(is_dark(at))));
    let path = bars(&modules, side as usize)
        .map(|bar| bar.to_string())
        .collect();
    Some(QrCode { side, path })
}
