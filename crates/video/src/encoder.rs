//! The browser's video encoder, from WebCodecs. `web-sys` has it only among its unstable interfaces.

use std::cell::RefCell;
use std::rc::Rc;

use js_sys::{JSON, Object, Promise, Reflect};
use pictures::{Clip, Container};
use wasm_bindgen::prelude::*;

use crate::container::Packet;
use crate::planes::formula;

#[wasm_bindgen]
extern "C" {
    type VideoEncoder;
    #[wasm_bindgen(constructor, catch)]
    fn new(callbacks: &Object) -> Result<VideoEncoder, JsValue>;
    #[wasm_bindgen(method, catch)]
    fn configure(this: &VideoEncoder, settings: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch)]
    fn encode(this: &VideoEncoder, frame: &VideoFrame, options: &JsValue) -> Result<(), JsValue>;
    #[wasm_bindgen(method)]
    fn flush(this: &VideoEncoder) -> Promise;

    type VideoFrame;
    #[wasm_bindgen(constructor, catch)]
    fn new(planes: &[u8], layout: &JsValue) -> Result<VideoFrame, JsValue>;
    #[wasm_bindgen(method)]
    fn close(this: &VideoFrame);

    type EncodedVideoChunk;
    #[wasm_bindgen(method, getter, js_name = type)]
    fn kind(this: &EncodedVideoChunk) -> String;
    #[wasm_bindgen(method, getter)]
    fn timestamp(this: &EncodedVideoChunk) -> f64;
    #[wasm_bindgen(method, getter, js_name = byteLength)]
    fn byte_length(this: &EncodedVideoChunk) -> usize;
    #[wasm_bindgen(method, js_name = copyTo)]
    fn copy_to(this: &EncodedVideoChunk, bytes: &mut [u8]);
}

/// So often a frame stands alone, and those that wait are compressed, which bounds their memory.
const KEY_EVERY: u32 = 15;

/// A soup is nearly noise, and takes about so many bits a frame to stay sharp.
const BITS_A_FRAME: u32 = 500_000;

pub struct Encoder {
    encoder: VideoEncoder,
    clip: Clip,
    frames: u32,
    packets: Rc<RefCell<Vec<Packet>>>,
}

/// Any call fails if the browser has no encoder for the clip's container.
impl Encoder {
    pub fn new(clip: Clip) -> Result<Self, JsValue> {
        let packets = Rc::<RefCell<Vec<Packet>>>::default();
        let kept = packets.clone();
        let keep = Closure::<dyn Fn(_)>::new(move |chunk: EncodedVideoChunk| {
            let mut bytes = vec![0; chunk.byte_length()];
            chunk.copy_to(&mut bytes);
            kept.borrow_mut().push(Packet {
                seconds: chunk.timestamp() / 1e6,
                is_key: chunk.kind() == "key",
                bytes,
            });
        });
        let callbacks = Object::new();
        Reflect::set(&callbacks, &"output".into(), &keep.into_js_value())?;
        // An error closes the encoder, which fails the next call as well.
        let ignore = Closure::<dyn Fn()>::new(|| {}).into_js_value();
        Reflect::set(&callbacks, &"error".into(), &ignore)?;

        let codec = match clip.container {
            Container::Mp4 => r#""codec": "avc1.42E020", "avc": {"format": "annexb"}"#,
            Container::WebM => r#""codec": "vp8""#,
        };
        let ((width, height), rate) = (clip.shape.size(), clip.span.frames_a_second);
        // The level of H.264 that is named above allows no more.
        let bits = (BITS_A_FRAME * rate).min(20_000_000);
        let encoder = VideoEncoder::new(&callbacks)?;
        encoder.configure(&JSON::parse(&format!(
            r#"{{{codec}, "width": {width}, "height": {height}, "framerate": {rate}, "bitrate": {bits}}}"#
        ))?)?;
        Ok(Self {
            encoder,
            clip,
            frames: 0,
            packets,
        })
    }

    pub async fn add(&mut self, planes: &[u8]) -> Result<(), JsValue> {
        let is_key = self.frames.is_multiple_of(KEY_EVERY);
        if is_key {
            self.encoder.flush().await?;
        }
        let (width, height) = self.clip.shape.size();
        let duration = 1_000_000 / u64::from(self.clip.span.frames_a_second);
        let time = u64::from(self.frames) * duration;
        let (formula, _) = formula(self.clip.container);
        let layout = JSON::parse(&format!(
            r#"{{"format": "I420", "codedWidth": {width}, "codedHeight": {height},
                "colorSpace": {{"matrix": "{formula}", "primaries": "bt709", "transfer": "bt709", "fullRange": false}},
                "timestamp": {time}, "duration": {duration}}}"#
        ))?;
        let options = JSON::parse(&format!(r#"{{"keyFrame": {is_key}}}"#))?;
        let frame = VideoFrame::new(planes, &layout)?;
        let outcome = self.encoder.encode(&frame, &options);
        frame.close();
        self.frames += 1;
        outcome
    }

    pub async fn finish(self) -> Result<Vec<Packet>, JsValue> {
        self.encoder.flush().await?;
        Ok(self.packets.take())
    }
}
