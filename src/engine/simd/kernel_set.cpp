#include "engine/simd/isa.hpp"

#define CALCLIFE_QUOTE(name) #name
#define CALCLIFE_NAME_OF(macro) CALCLIFE_QUOTE(macro)

namespace calclife::simd::CALCLIFE_ISA {

extern const kernel_set kernels;
const kernel_set kernels{CALCLIFE_NAME_OF(CALCLIFE_ISA),
                         word_lanes,
                         count_bits,
                         step_interleaved,
                         step_tiles,
                         step_interleaved_planes,
                         step_tile_planes,
                         find_occupancy,
                         CALCLIFE_STRIP_ISA::step_strips_to_odd,
                         CALCLIFE_STRIP_ISA::step_strips_to_even,
                         step_leaves,
                         flag,
                         draw_line,
                         run_boxes,
                         run_wide,
                         CALCLIFE_STRIP_ISA::gather_rows,
                         CALCLIFE_STRIP_ISA::replace_rows,
                         step_wide_rows,
                         run_numbers,
                         compare_numbers};

} // namespace calclife::simd::CALCLIFE_ISA
