#pragma once

#include "engine/simd/kernels.hpp"

#include <vector>

namespace calclife {

using instruction_set = simd::kernel_set;

/// The builds of the kernels that this processor can run, from the baseline to the fastest.
const std::vector<const instruction_set*>& available_instruction_sets();

inline const instruction_set& best_instruction_set() {
    return *available_instruction_sets().back();
}

} // namespace calclife
