//! The standard library's allocator for WebAssembly, with larger steps.
//!
//! That one grows the memory by 64 KiB at a time, and V8 may collect its garbage at every step.
//! On a file of 50,000 small trees, this took two thirds of the time to open it.

#![allow(unsafe_code, reason = "an allocator cannot be written or called without it")]

use std::alloc::{GlobalAlloc, Layout};
use std::sync::{Mutex, MutexGuard, PoisonError};

use dlmalloc::Dlmalloc;

const GROWTH_STEP: usize = 16 << 20;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator::new();

struct Allocator(Mutex<Dlmalloc>);

impl Allocator {
    const fn new() -> Self {
        let mut heap = Dlmalloc::new();
        assert!(heap.set_granularity(GROWTH_STEP));
        Self(Mutex::new(heap))
    }

    fn heap(&self) -> MutexGuard<'_, Dlmalloc> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

// SAFETY: Each method hands its arguments to the method of `Dlmalloc` that has the same contract.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        unsafe { self.heap().malloc(layout.size(), layout.align()) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { self.heap().free(block, layout.size(), layout.align()) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        unsafe { self.heap().realloc(block, layout.size(), layout.align(), new_size) }
    }
}
