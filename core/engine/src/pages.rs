//! Memory for large tables that are read at random.

use std::ops::{Deref, DerefMut};

use memmap2::MmapMut;

/// Zeroed bytes, aligned for any use. The system supplies each page when it is first touched.
#[derive(Debug)]
pub struct Pages(MmapMut);

impl Pages {
    pub fn new(bytes: usize) -> Self {
        let pages = MmapMut::map_anon(bytes).expect("out of memory for the engine's tables");
        // Large pages are only a speed-up, so a refusal does not matter.
        #[cfg(target_os = "linux")]
        let _ = pages.advise(memmap2::Advice::HugePage);
        Self(pages)
    }
}

impl Deref for Pages {
    type Target = [u8];

    #[inline(always)]
    fn deref(&self) -> &[u8] {
        &self.0
    }
}

impl DerefMut for Pages {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.0
    }
}
