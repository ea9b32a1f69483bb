#include "engine/hashlife/leaf_stepper.hpp"

#include "engine/kernels/bit_kernel.hpp"

#include <cstring>

namespace calclife {

namespace {

class bit_leaves final : public leaf_stepper {
public:
    bit_leaves(const rule_spec& rule, const instruction_set& isa) : isa_(&isa) {
        for (const transition& step : rule.transitions)
            kernels_.emplace_back(step);
        if (kernels_.size() > 1 || kernels_.front().unless_conway() != nullptr)
            for (int phase = 0; phase < rule.period() + simd::leaf_generations; ++phase)
                by_phase_.push_back(&kernels_[rule.schedule[phase % rule.period()]].logic());
    }

    simd::leaf_report step(const simd::leaf_view& view, int generations, int phase) override {
        return isa_->step_leaves(view, generations, by_phase_.empty() ? nullptr : &by_phase_[phase]);
    }

private:
    const instruction_set* isa_;
    std::vector<bit_kernel> kernels_;
    /// Empty for Conway's rule.
    std::vector<const simd::circuit*> by_phase_;
};

/// Any rule, a cell at a time, remembering the blocks it has met. As in simd/leaf_kernel.cpp, each
/// generation is stored one cell further to the north-west.
class byte_leaves final : public leaf_stepper {
public:
    explicit byte_leaves(const rule_spec& rule) : rule_(&rule), memory_(std::size_t{1} << memory_bits) {}

    simd::leaf_report step(const simd::leaf_view& view, int generations, int phase) override {
        // A row is a word, and a cell is one of its bytes.
        std::array<std::uint64_t, 2 * side> rows{};
        const int idle = side / 2 - generations;
        for (int y = idle; y < 2 * side; ++y) {
            std::array<std::uint32_t, 2> halves{};
            for (int half = 0; half < 2; ++half)
                std::memcpy(&halves[half],
                            static_cast<const state*>(view.quadrants[y / side * 2 + half]) + y % side * side,
                            side);
            rows[y - idle] = (halves[0] | std::uint64_t{halves[1]} << 32U) >> 8 * idle;
        }
        simd::leaf_report made{};
        for (int left = generations - 1; left >= 0; --left) {
            const int transition = rule_->schedule[phase];
            phase = phase + 1 == rule_->period() ? 0 : phase + 1;
            made.last_births = made.last_deaths = 0;
            for (int y = 0; y < side + 2 * left; ++y) {
                const std::uint64_t next = next_row(&rows[y], side + 2 * left, transition);
                if (y < side) {
                    const std::uint32_t was_alive = live_flags(rows[y + 1] >> 8U);
                    const std::uint32_t is_alive = live_flags(next);
                    made.last_births += (is_alive & ~was_alive) * 0x01010101U >> 24U;
                    made.last_deaths += (was_alive & ~is_alive) * 0x01010101U >> 24U;
                }
                rows[y] = next;
            }
            made.births += made.last_births;
        }
        for (int y = 0; y < side; ++y)
            std::memcpy(static_cast<state*>(view.out) + y * side, &rows[y], side);
        return made;
    }

private:
    static constexpr int side = 4;
    static constexpr unsigned memory_bits = 14;

    /// The three rows of a block, and the transition. All zeros is right too: nothing comes of nothing.
    struct entry {
        std::uint64_t upper_rows_and_transition = 0;
        std::uint32_t lower_row = 0;
        state next = 0;
    };

    /// 1 in each byte that is not 0.
    static std::uint32_t live_flags(std::uint32_t cells) {
        return (((cells & 0x7f7f7f7fU) + 0x7f7f7f7fU) | cells) >> 7U & 0x01010101U;
    }

    std::uint64_t next_row(const std::uint64_t* rows, int width, std::uint64_t transition) {
        std::uint64_t next = 0;
        for (int x = 0; x < width; ++x) {
            const auto three = [&](int y) { return rows[y] >> 8 * x & 0xffffffU; };
            const std::uint64_t upper = three(0) | three(1) << 24U | transition << 48U;
            const auto lower = static_cast<std::uint32_t>(three(2));
            entry& slot =
                memory_[(upper * golden_gamma + lower * 0xbf58476d1ce4e5b9ULL) >> (64 - memory_bits)];
            if (slot.upper_rows_and_transition != upper || slot.lower_row != lower) [[unlikely]] {
                block cells;
                for (int place = 0; place < 9; ++place)
                    cells[place] = three(place / 3) >> place % 3 * 8;
                slot = {upper, lower, next_state(rule_->transitions[transition], cells)};
            }
            next |= std::uint64_t{slot.next} << 8 * x;
        }
        return next;
    }

    const rule_spec* rule_;
    std::vector<entry> memory_;
};

} // namespace

square_layout leaf_layout(const rule_spec& rule) {
    return fits_in_bits(rule) ? square_layout(4, true) : square_layout(2, false);
}

std::unique_ptr<leaf_stepper> make_leaf_stepper(const rule_spec& rule, const instruction_set& isa) {
    if (fits_in_bits(rule))
        return std::make_unique<bit_leaves>(rule, isa);
    return std::make_unique<byte_leaves>(rule);
}

} // namespace calclife
