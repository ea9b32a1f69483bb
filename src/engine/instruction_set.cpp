#include "engine/instruction_set.hpp"

namespace calclife {

namespace simd {
namespace baseline {
extern const kernel_set kernels;
}
namespace avx2 {
extern const kernel_set kernels;
}
namespace avx512 {
extern const kernel_set kernels;
}
} // namespace simd

const std::vector<const instruction_set*>& available_instruction_sets() {
    static const auto available = [] {
        std::vector<const instruction_set*> sets{&simd::baseline::kernels};
#ifdef CALCLIFE_X86
        // LZCNT comes with BMI2, and not every compiler can ask for it.
        if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("popcnt") ||
            !__builtin_cpu_supports("bmi") || !__builtin_cpu_supports("bmi2"))
            return sets;
        sets.push_back(&simd::avx2::kernels);
        if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
            __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2") &&
            __builtin_cpu_supports("avx512vpopcntdq"))
            sets.push_back(&simd::avx512::kernels);
#endif
        return sets;
    }();
    return available;
}

} // namespace calclife
