//! The file round a clip's compressed frames.

use mkv_element::ClusterBlock;
use mkv_element::io::blocking_impl::WriteTo;
use mkv_element::prelude::*;
use muxide::api::{MuxerBuilder, MuxerError, VideoCodec};
use pictures::{Clip, Container};

use crate::ClipError;

/// One frame, compressed.
pub struct Packet {
    /// When it shows.
    pub seconds: f64,
    /// Whether it can be decoded without those before it.
    pub is_key: bool,
    pub bytes: Vec<u8>,
}

pub fn file(clip: Clip, packets: Vec<Packet>) -> Result<Vec<u8>, ClipError> {
    Ok(match clip.container {
        Container::Mp4 => mp4(clip, &packets)?,
        Container::WebM => webm(clip, packets)?,
    })
}

/// Its packets are in the form of H.264's Annex B.
fn mp4(clip: Clip, packets: &[Packet]) -> Result<Vec<u8>, MuxerError> {
    let ((width, height), mut file) = (clip.shape.size(), Vec::new());
    let rate = clip.span.frames_a_second.into();
    let track = MuxerBuilder::new(&mut file).video(VideoCodec::H264, width, height, rate);
    let mut muxer = track.with_fast_start(true).build()?;
    for packet in packets {
        muxer.write_video(packet.seconds, &packet.bytes, packet.is_key)?;
    }
    muxer.finish()?;
    Ok(file)
}

/// Times are in milliseconds, and each key frame starts a cluster.
fn webm(clip: Clip, packets: Vec<Packet>) -> Result<Vec<u8>, mkv_element::Error> {
    const TRACK: u8 = 1;
    let frame = 1.0 / f64::from(clip.span.frames_a_second);
    let end = packets.last().map_or(0.0, |last| last.seconds + frame);
    let mut clusters = Vec::<Cluster>::new();
    for packet in packets {
        let time = (packet.seconds * 1000.0).round() as u64;
        let cluster = match clusters.last_mut() {
            Some(cluster) if !packet.is_key => cluster,
            _ => clusters.push_mut(Cluster {
                timestamp: Timestamp(time),
                ..Cluster::default()
            }),
        };
        // A block opens with its track as a one-byte number, its time in the cluster, and its flags.
        let [high, low] = ((time - *cluster.timestamp) as u16).to_be_bytes();
        let header = [0x80 | TRACK, high, low, u8::from(packet.is_key) << 7];
        let block = [&header, &packet.bytes[..]].concat();
        (cluster.blocks).push(ClusterBlock::Simple(SimpleBlock(block.into())));
    }
    let (width, height) = clip.shape.size();
    let track = TrackEntry {
        track_number: TrackNumber(TRACK.into()),
        track_uid: TrackUid(TRACK.into()),
        track_type: TrackType(1),
        codec_id: CodecId("V_VP8".into()),
        default_duration: Some(DefaultDuration((frame * 1e9) as u64)),
        video: Some(Video {
            pixel_width: PixelWidth(width.into()),
            pixel_height: PixelHeight(height.into()),
            // By the numbers of ITU-T H.273: BT.601's formula, limited range, and BT.709's light.
            colour: Some(Colour {
                matrix_coefficients: MatrixCoefficients(6),
                range: Range(1),
                transfer_characteristics: TransferCharacteristics(1),
                primaries: Primaries(1),
                ..Colour::default()
            }),
            ..Video::default()
        }),
        ..TrackEntry::default()
    };
    let header = Ebml {
        doc_type: Some(DocType("webm".into())),
        doc_type_version: Some(DocTypeVersion(2)),
        doc_type_read_version: Some(DocTypeReadVersion(2)),
        ..Ebml::default()
    };
    let segment = Segment {
        info: Info {
            muxing_app: MuxingApp("Lifeboard".into()),
            writing_app: WritingApp("Lifeboard".into()),
            duration: Some(Duration(end * 1000.0)),
            ..Info::default()
        },
        tracks: Some(Tracks {
            track_entry: vec![track],
            ..Tracks::default()
        }),
        cluster: clusters,
        crc32: None,
        void: None,
        seek_head: Vec::new(),
        cues: None,
        attachments: None,
        chapters: None,
        tags: Vec::new(),
    };
    let mut file = Vec::new();
    header.write_to(&mut file)?;
    segment.write_to(&mut file)?;
    Ok(file)
}
