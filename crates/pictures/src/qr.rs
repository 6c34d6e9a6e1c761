//! A link for a room of phones.

use qrcodegen::QrCodeEcc;
use serde::{Deserialize, Serialize};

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
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path = dark
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    Some(QrCode {
        side: code.size() + 2 * QUIET_ZONE,
        path,
    })
}
