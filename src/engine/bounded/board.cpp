#include "engine/bounded/board.hpp"

namespace calclife {

std::unique_ptr<board> make_board(const universe_setup& setup, const instruction_set& isa) {
    // The draws of bit planes are those of a universe whose corner is (0, 0).
    auto codes = setup.rule->has_chances() && setup.origin != point{} ? nullptr : codes_for(*setup.rule);
    return codes || fits_in_bits(*setup.rule) ? make_bit_board(setup, isa, std::move(codes))
                                              : make_byte_board(setup, isa);
}

void for_each_halo_cell(const universe_setup& setup, int depth,
                        const std::function<void(point, point)>& copy) {
    for (std::int64_t y = -depth; y < setup.height + depth; ++y)
        for (std::int64_t x = -depth; x < setup.width + depth; ++x) {
            if (setup.area().contains({x, y}))
                x = setup.width;
            if (const auto source = seen_at(setup.edges, setup.width, setup.height, {x, y}))
                copy({x, y}, *source);
        }
}

} // namespace calclife
