//! Plays through macroquad, where its audio needs no extra package.

use macroquad::audio;

use crate::action::Sound;
use crate::platform::sound::{SAMPLE_RATE, samples};

pub struct Speaker {
    loaded: Vec<(Sound, audio::Sound)>,
}

impl Speaker {
    pub async fn new() -> Speaker {
        let mut loaded = Vec::new();
        for sound in Sound::ALL {
            if let Ok(clip) = audio::load_sound_from_bytes(&wav(&samples(sound))).await {
                loaded.push((sound, clip));
            }
        }
        Speaker { loaded }
    }

    pub fn play(&mut self, sound: Sound) {
        if let Some((_, clip)) = self.loaded.iter().find(|(known, _)| *known == sound) {
            audio::play_sound_once(clip);
        }
    }
}

/// A WAV file of one 16-bit channel.
fn wav(samples: &[i16]) -> Vec<u8> {
    const PCM: u16 = 1;
    const CHANNELS: u16 = 1;
    const BYTES_PER_SAMPLE: u16 = 2;
    const FORMAT_BYTES: u32 = 16;
    /// What follows the file's own length, before the samples.
    const HEADER_BYTES: u32 = 36;

    let length = u32::from(BYTES_PER_SAMPLE) * samples.len() as u32;
    let mut file = b"RIFF".to_vec();
    file.extend((HEADER_BYTES + length).to_le_bytes());
    file.extend(b"WAVEfmt ");
    file.extend(FORMAT_BYTES.to_le_bytes());
    file.extend(PCM.to_le_bytes());
    file.extend(CHANNELS.to_le_bytes());
    file.extend(SAMPLE_RATE.to_le_bytes());
    file.extend((u32::from(BYTES_PER_SAMPLE) * SAMPLE_RATE).to_le_bytes());
    file.extend(BYTES_PER_SAMPLE.to_le_bytes());
    file.extend((8 * BYTES_PER_SAMPLE).to_le_bytes());
    file.extend(b"data");
    file.extend(length.to_le_bytes());
    file.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
    file
}
