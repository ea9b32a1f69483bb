#pragma once

#include "engine/instruction_set.hpp"
#include "engine/ledger.hpp"
#include "engine/rule.hpp"

#include <functional>

namespace calclife {

/// One transition, compiled for cells held as bytes. It keeps scratch space: give each thread its own.
/// The site is that of the view's first cell.
using byte_kernel = std::function<tally(const simd::byte_view&, const site&)>;

/// `step` must outlive the kernel.
byte_kernel compile_bytes(const transition& step, const instruction_set& isa);

// The kernels that it chooses from.
byte_kernel make_counting_kernel(const counting_table& table, const instruction_set& isa);
byte_kernel make_wide_kernel(const wide_count& wide, const instruction_set& isa);
byte_kernel make_block_kernel(const block_rule& margolus);
byte_kernel make_line_kernel(const line_rule& line);
byte_kernel make_scalar_kernel(const transition& step);

/// Stores `next`, which is laid out as the view's cells are, and counts the births and deaths.
tally write_bytes(const simd::byte_view& view, const state* next);

} // namespace calclife
