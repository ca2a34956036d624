//! The two packets that open a connection. Their form is the same in every version, so that two
//! that share none can say so.

use std::ops::RangeInclusive;

use crate::net::beacon::{Flag, Group};

pub const VERSIONS: RangeInclusive<u8> = 2..=2;
/// The first byte of both. Any other is a channel.
pub const GREETING: u8 = 0;
const IS_LARGE: u8 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Hello {
    /// Every child may hear a welcome, and knows its own by this.
    pub nonce: [u8; 4],
    pub versions: RangeInclusive<u8>,
    pub payload: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Welcome {
    pub nonce: [u8; 4],
    /// 0 if the two share none.
    pub version: u8,
    pub channel: u8,
    pub group: Group,
}

impl Hello {
    pub fn to_bytes(&self) -> Vec<u8> {
        let versions = [*self.versions.start(), *self.versions.end()];
        [&[GREETING][..], &self.nonce, &versions, &self.payload.to_le_bytes()].concat()
    }

    pub fn parse(packet: &[u8]) -> Option<Self> {
        let (&nonce, rest) = packet.strip_prefix(&[GREETING])?.split_first_chunk()?;
        let &[oldest, newest, low, high] = rest.first_chunk()?;
        Some(Self { nonce, versions: oldest..=newest, payload: u16::from_le_bytes([low, high]) })
    }

    pub fn newest_shared_version(&self) -> Option<u8> {
        VERSIONS.rev().find(|version| self.versions.contains(version))
    }
}

impl Welcome {
    pub fn to_bytes(&self) -> Vec<u8> {
        let Group { id, flag, is_large } = self.group;
        let size: &[u8] = if is_large { &[IS_LARGE] } else { &[] };
        let terms = [self.version, self.channel];
        [&[GREETING][..], &self.nonce, &terms, &flag.to_bytes(), &id.to_le_bytes(), size].concat()
    }

    pub fn parse(packet: &[u8]) -> Option<Self> {
        let (&nonce, rest) = packet.strip_prefix(&[GREETING])?.split_first_chunk()?;
        let (&[version, channel, picture, colour], rest) = rest.split_first_chunk()?;
        let (flag, (&id, rest)) = (Flag::from_bytes([picture, colour])?, rest.split_first_chunk()?);
        let group =
            Group { id: u32::from_le_bytes(id), flag, is_large: rest.starts_with(&[IS_LARGE]) };
        Some(Self { nonce, version, channel, group })
    }
}
