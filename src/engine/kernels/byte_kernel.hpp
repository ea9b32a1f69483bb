#pragma once

#include "engine/instruction_set.hpp"
#include "engine/ledger.hpp"
#include "engine/rule.hpp"

#include <functional>

namespace calclife {

/// One transition, compiled for cells held as bytes. It keeps scratch space: give each thread its own.
using byte_kernel = std::function<tally(const simd::byte_view&)>;

/// `step` must outlive the kernel.
byte_kernel compile_bytes(const transition& step, const instruction_set& isa);

} // namespace calclife
