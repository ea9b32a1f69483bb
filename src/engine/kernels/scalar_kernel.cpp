#include "core/hash.hpp"
#include "engine/kernels/byte_kernel.hpp"
#include "engine/neighbours.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

std::uint64_t eight_bytes(const void* from) {
    std::uint64_t word = 0;
    std::memcpy(&word, from, sizeof word);
    return word;
}

/// Any uniform transition of radius 1, a cell at a time.
///
/// It keeps its last input and output, and works only on the cells whose block has changed since: under
/// most rule files, few have. For those it first asks a memory of the blocks it has met.
class scalar_kernel {
public:
    explicit scalar_kernel(const transition& step)
        : step_(&step), from_nothing_(next_state(step, block{})),
          memory_(std::size_t{1} << memory_bits, {0, 0, from_nothing_}) {
        const unsigned places = places_read(step) | 1U << block_centre;
        for (unsigned place = 0; place < 8; ++place)
            mask_ |= (places >> place & 1U) * (0xffULL << 8 * place);
        ninth_mask_ = (places >> 8U) * 0xff;
    }

    tally operator()(const simd::byte_view& view, const site& /*first*/) {
        const std::ptrdiff_t stride = view.stride;
        const std::ptrdiff_t margin = stride + 1;
        if (view.size != last_out_.size() || view.size + 2 * margin != last_in_.size()) {
            last_in_.assign(view.size + 2 * margin, 0);
            last_out_.assign(view.size, from_nothing_);
        }
        const state* cells = view.cells;
        state* changed = last_in_.data() + margin;
        std::transform(last_in_.begin(), last_in_.end(), cells - margin, last_in_.begin(), std::bit_xor<>());
        for (std::ptrdiff_t at = 0; at < std::ssize(last_out_); at += 8) {
            std::uint64_t near = 0;
            for (const state* row : {changed + at - stride, changed + at, changed + at + stride})
                near |= eight_bytes(row - 1) | eight_bytes(row) | eight_bytes(row + 1);
            for (std::ptrdiff_t i = at; near != 0 && i < at + 8; ++i)
                last_out_[i] = look_up(cells + i, stride);
        }
        std::copy_n(cells - margin, last_in_.size(), last_in_.begin());
        return write_bytes(view, last_out_.data());
    }

private:
    static constexpr unsigned memory_bits = 15;

    struct entry {
        std::uint64_t first_eight;
        state ninth;
        state next;
    };

    state look_up(const state* centre, std::ptrdiff_t stride) {
        const auto two = [](const state* from) {
            return std::uint64_t{from[0]} | std::uint64_t{from[1]} << 8U;
        };
        const auto three = [&](const state* from) { return two(from) | std::uint64_t{from[2]} << 16U; };
        const std::uint64_t first_eight =
            (three(centre - stride - 1) | three(centre - 1) << 24U | two(centre + stride - 1) << 48U) & mask_;
        const state ninth = centre[stride + 1] & ninth_mask_;
        entry& slot =
            memory_[(first_eight ^ first_eight >> 29U ^ std::uint64_t{ninth} << 44U) * golden_gamma >>
                    (64 - memory_bits)];
        if (slot.first_eight != first_eight || slot.ninth != ninth)
            slot = {first_eight, ninth, work_out(centre, stride)};
        return slot.next;
    }

    [[gnu::noinline]] state work_out(const state* centre, std::ptrdiff_t stride) const {
        block cells;
        for (int place = 0; place < 9; ++place)
            cells[place] = centre[(place / 3 - 1) * stride + place % 3 - 1];
        return next_state(*step_, cells);
    }

    const transition* step_;
    state from_nothing_;
    std::vector<entry> memory_;
    std::uint64_t mask_ = 0;
    state ninth_mask_ = 0;
    std::vector<state> last_in_;
    std::vector<state> last_out_;
};

} // namespace

byte_kernel make_scalar_kernel(const transition& step) {
    return scalar_kernel(step);
}

} // namespace calclife
