//! The sound device. On Linux it is PulseAudio or PipeWire, spoken to over a socket, so that
//! nothing is linked and no `-dev` package is needed.

use super::Mixer;
use super::synth::RATE;

/// Samples asked for at a time: about 12 ms.
const CHUNK: usize = 512;

/// Sound plays for as long as this is kept.
pub(super) struct Output {
    #[cfg(any(windows, target_os = "macos"))]
    _device: Option<tinyaudio::OutputDevice>,
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn open(mixer: Mixer) -> Output {
    let parameters = tinyaudio::OutputDeviceParameters {
        sample_rate: RATE as usize,
        channels_count: 2,
        channel_sample_count: CHUNK * 4,
    };
    let mut mono = Vec::new();
    let device = tinyaudio::run_output_device(parameters, move |out| {
        mono.resize(out.len() / 2, 0.0);
        mixer.fill(&mut mono);
        out.chunks_mut(2)
            .zip(&mono)
            .for_each(|(pair, sample)| pair.fill(*sample));
    });
    Output {
        _device: device.ok(),
    }
}

#[cfg(not(any(windows, target_os = "macos", target_os = "linux")))]
pub(super) fn open(_: Mixer) -> Output {
    Output {}
}

#[cfg(target_os = "linux")]
pub(super) fn open(mixer: Mixer) -> Output {
    // Any failure ends the thread, and the game goes on in silence.
    std::thread::spawn(move || stream(&mixer));
    Output {}
}

#[cfg(target_os = "linux")]
fn stream(mixer: &Mixer) -> anyhow::Result<()> {
    use anyhow::Context;
    use pulseaudio::protocol::{self, Command, read_reply_message, write_command_message};

    let path = pulseaudio::socket_path_from_env().context("no sound server")?;
    let mut socket = std::io::BufReader::new(std::os::unix::net::UnixStream::connect(path)?);
    let cookie = pulseaudio::cookie_path_from_env()
        .and_then(|path| std::fs::read(path).ok())
        .unwrap_or_else(|| vec![0; 256]);
    let newest = protocol::MAX_VERSION;
    write_command_message(
        socket.get_mut(),
        0,
        &Command::Auth(protocol::AuthParams {
            version: newest,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        }),
        newest,
    )?;
    let version = read_reply_message::<protocol::AuthReply>(&mut socket, newest)?
        .1
        .version
        .min(newest);
    let mut name = protocol::Props::new();
    name.set(protocol::Prop::ApplicationName, c"conewatch");
    write_command_message(socket.get_mut(), 1, &Command::SetClientName(name), version)?;
    read_reply_message::<protocol::SetClientNameReply>(&mut socket, version)?;

    let chunk_bytes = (CHUNK * size_of::<f32>()) as u32;
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        cvolume: Some(protocol::ChannelVolume::norm(1)),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        // Left alone, the server would buffer two seconds.
        buffer_attr: protocol::stream::BufferAttr {
            target_length: chunk_bytes * 4,
            minimum_request_length: chunk_bytes,
            ..Default::default()
        },
        flags: protocol::stream::StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    };
    write_command_message(
        socket.get_mut(),
        2,
        &Command::CreatePlaybackStream(parameters),
        version,
    )?;
    let (_, stream) =
        read_reply_message::<protocol::CreatePlaybackStreamReply>(&mut socket, version)?;
    let mut wanted = stream.requested_bytes;
    loop {
        if wanted > 0 {
            let mut samples = vec![0.0; wanted.min(1 << 20) as usize / size_of::<f32>()];
            mixer.fill(&mut samples);
            protocol::write_memblock(
                socket.get_mut(),
                stream.channel,
                &samples
                    .into_iter()
                    .flat_map(f32::to_le_bytes)
                    .collect::<Vec<u8>>(),
                0,
            )?;
        }
        wanted = if let (_, Command::Request(request)) =
            protocol::read_command_message(&mut socket, version)?
        {
            request.length
        } else {
            0
        };
    }
}
