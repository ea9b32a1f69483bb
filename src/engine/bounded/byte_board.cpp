// A bounded universe at one byte a cell, in one flat buffer whose rows include the halo.

#include "engine/bounded/board.hpp"
#include "engine/bounded/moves.hpp"
#include "engine/kernels/byte_kernel.hpp"

#include <algorithm>
#include <cstring>

namespace calclife {

namespace {

/// Fills a halo. Cells that follow each other at both ends are copied together.
class halo_copier {
public:
    void add(std::uint32_t halo, std::uint32_t source) {
        streak_ = streak_ > 0 && singles_.back() == route(halo - 1, source - 1) ? streak_ + 1 : 1;
        singles_.emplace_back(halo, source);
        if (streak_ < group)
            return;
        groups_.push_back(*(singles_.end() - group));
        singles_.resize(singles_.size() - group);
        streak_ = 0;
    }

    void fill(state* cells) const {
        for (const auto& [halo, source] : groups_)
            std::memcpy(cells + halo, cells + source, group);
        for (const auto& [halo, source] : singles_)
            cells[halo] = cells[source];
    }

private:
    using route = std::pair<std::uint32_t, std::uint32_t>;
    static constexpr std::uint32_t group = 4;

    std::vector<route> singles_;
    std::vector<route> groups_;
    std::uint32_t streak_ = 0;
};

class byte_board final : public board {
public:
    byte_board(const universe_setup& setup, const instruction_set& isa)
        : rule_(setup.rule), isa_(&isa), origin_(setup.origin), width_(setup.width), height_(setup.height),
          stride_(width_ + 2 * rule_->radius()), first_(whole_chunks(rule_->radius() * (stride_ + 1))),
          keep_(whole_chunks(height_ * stride_)), kernels_(rule_->transitions.size()) {
        if (rule_->has_moves())
            mover_ = std::make_unique<move_stepper>(setup, isa);
        for (auto& buffer : buffers_)
            buffer.resize(2 * first_ + keep_.size() + simd::chunk);
        for (std::int64_t y = 0; y < height_; ++y)
            std::fill_n(&keep_[y * stride_], width_, 0xff);
        for_each_halo_cell(setup, rule_->radius(),
                           [&](point halo, point source) { halo_.add(index(halo), index(source)); });
    }

    tally step(int transition, big generation, std::int64_t generations) override {
        byte_kernel& kernel = kernels_[transition];
        if (!kernel && !mover_)
            kernel = compile_bytes(rule_->transitions[transition], *isa_);
        tally made;
        for (; generations > 0; --generations) {
            state* now = buffers_[current_].data();
            halo_.fill(now);
            const simd::byte_view view{now + first_, keep_.data(), &buffers_[current_ ^ 1][first_], stride_,
                                       keep_.size()};
            made += mover_ ? mover_->step(transition, view, generation) : kernel(view, {origin_, generation});
            ++generation;
            current_ ^= 1;
        }
        return made;
    }

    const move_stepper* mover() const override { return mover_.get(); }

    state get(point at) const override { return buffers_[current_][index(at)]; }
    void set(point at, state value) override { buffers_[current_][index(at)] = value; }

    void assign(const grid& all) override {
        for (std::int64_t y = 0; y < height_; ++y)
            std::copy_n(all.cells().data() + y * width_, width_, &buffers_[current_][index({0, y})]);
    }

    grid read() const override {
        grid all(width_, height_);
        for (std::int64_t y = 0; y < height_; ++y)
            std::copy_n(&buffers_[current_][index({0, y})], width_, &all[{0, y}]);
        return all;
    }

    bool touches_border() const override {
        state found = 0;
        for (std::int64_t x = 0; x < width_; ++x)
            found |= get({x, 0}) | get({x, height_ - 1});
        for (std::int64_t y = 0; y < height_; ++y)
            found |= get({0, y}) | get({width_ - 1, y});
        return found != 0;
    }

    std::span<const std::byte> memory() const override {
        return std::as_bytes(std::span(buffers_[current_]).subspan(first_, keep_.size()));
    }

private:
    static std::size_t whole_chunks(std::size_t size) {
        return (size + simd::chunk - 1) / simd::chunk * simd::chunk;
    }

    std::uint32_t index(point at) const { return first_ + at.y * stride_ + at.x; }

    std::shared_ptr<const rule_spec> rule_;
    const instruction_set* isa_;
    point origin_;
    std::int64_t width_;
    std::int64_t height_;
    std::int64_t stride_;
    std::int64_t first_;
    std::vector<std::uint8_t> keep_;
    std::vector<byte_kernel> kernels_;
    std::unique_ptr<move_stepper> mover_;
    halo_copier halo_;
    std::array<std::vector<state>, 2> buffers_;
    int current_ = 0;
};

} // namespace

std::unique_ptr<board> make_byte_board(const universe_setup& setup, const instruction_set& isa) {
    return std::make_unique<byte_board>(setup, isa);
}

} // namespace calclife
