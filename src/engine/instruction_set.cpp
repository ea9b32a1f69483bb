#include "engine/instruction_set.hpp"

// The build writes instruction_sets.inc from the table in this folder's CMakeLists.txt. Each row has a name,
// and a condition that is true on a processor that can run it.

namespace calclife {

#define INSTRUCTION_SET(name, supported)                                                                     \
    namespace simd::name {                                                                                   \
    extern const kernel_set kernels;                                                                         \
    }
#include "instruction_sets.inc"
#undef INSTRUCTION_SET

const std::vector<const instruction_set*>& available_instruction_sets() {
    static const auto available = [] {
        std::vector<const instruction_set*> sets;
#define INSTRUCTION_SET(name, supported)                                                                     \
    if (supported)                                                                                           \
        sets.push_back(&simd::name::kernels);
#include "instruction_sets.inc"
#undef INSTRUCTION_SET
        return sets;
    }();
    return available;
}

} // namespace calclife
