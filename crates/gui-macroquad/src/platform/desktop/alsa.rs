//! Plays through ALSA, loaded at run time so that building needs no -dev package.
#![allow(unsafe_code)]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::mpsc::{self, SyncSender};

use libloading::Library;

use crate::action::Sound;
use crate::platform::sound::{SAMPLE_RATE, samples};

const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const ACCESS_INTERLEAVED: c_int = 3;
const LATENCY_MICROS: c_uint = 40_000;

type Device = *mut c_void;
type ErrorHandler = extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char);

pub struct Speaker {
    sender: SyncSender<Sound>,
}

impl Speaker {
    pub async fn new() -> Speaker {
        let (sender, queue) = mpsc::sync_channel::<Sound>(2);
        std::thread::spawn(move || {
            let mut library: Option<Library> = None;
            for sound in queue {
                // SAFETY: ALSA's initialisers ask nothing of the program that loads it.
                library = library.or_else(|| unsafe { Library::new("libasound.so.2") }.ok());
                if let Some(library) = &library {
                    let _ = play(library, &samples(sound));
                }
            }
        });
        Speaker { sender }
    }

    /// A sound that would come late is dropped.
    pub fn play(&mut self, sound: Sound) {
        let _ = self.sender.try_send(sound);
    }
}

/// ALSA would print its complaints about a missing card.
extern "C" fn ignore_error(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
) {
}

/// The device is open only while a sound plays, so other programs can have it.
fn play(library: &Library, samples: &[i16]) -> Result<(), libloading::Error> {
    // SAFETY: the types are those of ALSA's `pcm.h` and `error.h`; the handler reads none of
    // its arguments. The device is used only between a successful open and its close, and
    // `samples` holds as many one-channel frames as are written.
    unsafe {
        let set_handler = library
            .get::<unsafe extern "C" fn(ErrorHandler) -> c_int>("snd_lib_error_set_handler")?;
        let open =
            library
                .get::<unsafe extern "C" fn(*mut Device, *const c_char, c_int, c_int) -> c_int>(
                    "snd_pcm_open",
                )?;
        let set_params = library.get::<unsafe extern "C" fn(
            Device,
            c_int,
            c_int,
            c_uint,
            c_uint,
            c_int,
            c_uint,
        ) -> c_int>("snd_pcm_set_params")?;
        let write = library
            .get::<unsafe extern "C" fn(Device, *const i16, c_ulong) -> c_long>("snd_pcm_writei")?;
        let drain = library.get::<unsafe extern "C" fn(Device) -> c_int>("snd_pcm_drain")?;
        let close = library.get::<unsafe extern "C" fn(Device) -> c_int>("snd_pcm_close")?;

        set_handler(ignore_error);
        let mut device: Device = std::ptr::null_mut();
        if open(&mut device, c"default".as_ptr(), STREAM_PLAYBACK, 0) == 0 {
            if set_params(device, FORMAT_S16, ACCESS_INTERLEAVED, 1, SAMPLE_RATE, 1, LATENCY_MICROS)
                == 0
            {
                write(device, samples.as_ptr(), samples.len() as c_ulong);
                drain(device);
            }
            close(device);
        }
    }
    Ok(())
}
