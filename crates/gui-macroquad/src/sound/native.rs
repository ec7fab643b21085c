//! Plays through macroquad, where its audio needs no extra package.

use macroquad::audio;

use super::{SAMPLE_RATE, Sound};

pub struct Speaker(Vec<(Sound, audio::Sound)>);

impl Speaker {
    pub async fn new() -> Speaker {
        let mut loaded = Vec::new();
        for sound in [Sound::Place, Sound::Refuse, Sound::Finish] {
            if let Ok(clip) = audio::load_sound_from_bytes(&wav(&sound.samples())).await {
                loaded.push((sound, clip));
            }
        }
        Speaker(loaded)
    }

    pub fn play(&mut self, sound: Sound) {
        if let Some((_, clip)) = self.0.iter().find(|(known, _)| *known == sound) {
            audio::play_sound_once(clip);
        }
    }
}

/// A WAV file of one 16-bit channel.
fn wav(samples: &[i16]) -> Vec<u8> {
    let length = 2 * samples.len() as u32;
    let format =
        [16, 1 | 1 << 16, SAMPLE_RATE, 2 * SAMPLE_RATE, 2 | 16 << 16].map(u32::to_le_bytes);
    let header: [&[u8]; 6] = [
        b"RIFF",
        &(36 + length).to_le_bytes(),
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &length.to_le_bytes(),
    ];
    header
        .concat()
        .into_iter()
        .chain(samples.iter().flat_map(|sample| sample.to_le_bytes()))
        .collect()
}
