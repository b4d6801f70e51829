//! Sound on Linux: PulseAudio or PipeWire, spoken to over a socket, so that nothing is linked and
//! no `-dev` package is needed.

use super::source::{AudioSource, SAMPLE_RATE, Stereo};
use anyhow::{Context, Result};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{self, Command, CommandReply};
use std::io::BufReader;
use std::os::unix::net::UnixStream;

/// For both ears.
const SAMPLE_BYTES: u32 = 2 * size_of::<f32>() as u32;
/// The least that the server asks for at a time: about 12 ms.
const CHUNK_BYTES: u32 = 512 * SAMPLE_BYTES;
/// The most that is sent at a time, whatever the server asks for.
const MOST_BYTES: u32 = 1 << 20;

pub fn play(mut source: impl AudioSource) -> Result<()> {
    let mut server = Server::connect()?;
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(stream_parameters()))?;
    let mut wanted_bytes = stream.requested_bytes;
    loop {
        if wanted_bytes > 0 {
            let count = wanted_bytes.min(MOST_BYTES) / SAMPLE_BYTES;
            let mut samples = vec![Stereo::default(); count as usize];
            source.fill(&mut samples);
            server.send_samples(stream.channel, &samples)?;
        }
        wanted_bytes = server.wait_for_request()?;
    }
}

fn stream_parameters() -> protocol::PlaybackStreamParams {
    protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 2,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: protocol::ChannelMap::stereo(),
        cvolume: Some(protocol::ChannelVolume::norm(2)),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        // Left alone, the server would buffer two seconds.
        buffer_attr: BufferAttr {
            target_length: CHUNK_BYTES * 4,
            minimum_request_length: CHUNK_BYTES,
            ..Default::default()
        },
        flags: StreamFlags {
            adjust_latency: true,
            ..Default::default()
        },
        ..Default::default()
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    /// Of the protocol: the newest that both sides know.
    version: u16,
    commands_sent: u32,
}

impl Server {
    fn connect() -> Result<Self> {
        let path = pulseaudio::socket_path_from_env().context("no sound server")?;
        let mut server = Self {
            socket: BufReader::new(UnixStream::connect(path)?),
            version: protocol::MAX_VERSION,
            commands_sent: 0,
        };
        let welcome: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: protocol::MAX_VERSION,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie(),
        }))?;
        server.version = welcome.version.min(protocol::MAX_VERSION);

        let mut properties = protocol::Props::new();
        properties.set(protocol::Prop::ApplicationName, c"conewatch");
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(properties))?;
        Ok(server)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply> {
        let socket = self.socket.get_mut();
        protocol::write_command_message(socket, self.commands_sent, command, self.version)?;
        self.commands_sent += 1;
        let (_, reply) = protocol::read_reply_message(&mut self.socket, self.version)?;
        Ok(reply)
    }

    /// Returns how many bytes of samples the server wants.
    fn wait_for_request(&mut self) -> Result<u32> {
        loop {
            let (_, command) = protocol::read_command_message(&mut self.socket, self.version)?;
            if let Command::Request(request) = command {
                return Ok(request.length);
            }
        }
    }

    fn send_samples(&mut self, channel: u32, samples: &[Stereo]) -> Result<()> {
        let ears = samples
            .iter()
            .flat_map(|sample| [sample.left, sample.right]);
        let bytes: Vec<u8> = ears.flat_map(f32::to_le_bytes).collect();
        protocol::write_memblock(self.socket.get_mut(), channel, &bytes, 0)?;
        Ok(())
    }
}

/// What the server knows its user by. PipeWire needs none, and takes zeros.
fn cookie() -> Vec<u8> {
    if let Some(path) = pulseaudio::cookie_path_from_env()
        && let Ok(cookie) = std::fs::read(path)
    {
        return cookie;
    }
    vec![0; 256]
}
