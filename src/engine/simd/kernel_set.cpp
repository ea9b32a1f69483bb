#include "engine/simd/isa.hpp"

#define CALCLIFE_QUOTE(name) #name
#define CALCLIFE_NAME_OF(macro) CALCLIFE_QUOTE(macro)

// A band of the dish would fill only half a vector of AVX-512.
#if defined(__AVX512F__)
#define CALCLIFE_DISH_ISA avx2
#else
#define CALCLIFE_DISH_ISA CALCLIFE_ISA
#endif

namespace calclife::simd::CALCLIFE_DISH_ISA {
bool step_dish_to_odd(dish_cells& dish);
std::int64_t step_dish_to_even(dish_cells& dish);
} // namespace calclife::simd::CALCLIFE_DISH_ISA

namespace calclife::simd::CALCLIFE_ISA {

extern const kernel_set kernels;
const kernel_set kernels{CALCLIFE_NAME_OF(CALCLIFE_ISA),
                         word_lanes,
                         count_bits,
                         step_weave,
                         step_tiles,
                         cast_shadow,
                         CALCLIFE_DISH_ISA::step_dish_to_odd,
                         CALCLIFE_DISH_ISA::step_dish_to_even,
                         step_leaves,
                         flag,
                         run_boxes,
                         run_wide};

} // namespace calclife::simd::CALCLIFE_ISA
