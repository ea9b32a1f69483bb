// A bounded two-state universe, laid out as `simd::interleaved_cells` describes. The universe starts at (1,
// 1), so that its halo lies inside that layout too; a mask keeps the halo out of the results.

#include "engine/bounded/board.hpp"
#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>
#include <utility>

namespace calclife {

namespace {

using simd::bit_copy;

/// Joins the copies into one word from one word, and then those into words that follow each other.
std::vector<bit_copy> merged(std::vector<bit_copy> copies) {
    const auto route = [](const bit_copy& one) { return std::tuple(one.from - one.to, one.shift); };
    std::sort(copies.begin(), copies.end(), [&](const bit_copy& a, const bit_copy& b) {
        return std::pair(route(a), a.to) < std::pair(route(b), b.to);
    });
    std::vector<bit_copy> whole_words;
    for (const bit_copy& next : copies)
        if (!whole_words.empty() && route(whole_words.back()) == route(next) &&
            whole_words.back().to == next.to)
            whole_words.back().mask |= next.mask;
        else
            whole_words.push_back(next);
    std::vector<bit_copy> runs;
    for (const bit_copy& next : whole_words)
        if (!runs.empty() && route(runs.back()) == route(next) && runs.back().mask == next.mask &&
            runs.back().to + runs.back().length == next.to)
            ++runs.back().length;
        else
            runs.push_back(next);
    return runs;
}

class bit_board final : public board {
public:
    bit_board(const universe_setup& setup, const instruction_set& isa)
        : isa_(&isa), width_(setup.width), height_(setup.height), groups_((width_ + 1) / 64 + 1),
          lane_rows_((height_ + 1) / isa.word_lanes + 1), length_(lane_rows_ * isa.word_lanes),
          storage_((3 * groups_ + 4) * length_ + 3 * line_words) {
        for (const transition& step : setup.rule->transitions)
            kernels_.emplace_back(step);
        void* first = storage_.data() + 1;
        std::size_t room = sizeof(std::uint64_t) * line_words;
        keep_ = static_cast<std::uint64_t*>(std::align(sizeof(std::uint64_t) * line_words, 1, first, room));
        now_ = keep_ + (groups_ + 1) * length_;
        next_ = now_ + (groups_ + 2) * length_;

        std::vector<std::uint64_t> columns(groups_);
        for (std::int64_t x = 1; x <= width_; ++x)
            columns[x % groups_] |= std::uint64_t{1} << x / groups_;
        for_each_word([&](std::int64_t, std::int64_t column_group, std::int64_t word) {
            keep_[word] = columns[column_group];
        });
        for_each_halo_cell(setup, 1, [&](point halo, point source) {
            const spot to = locate(halo);
            const spot from = locate(source);
            copies_.push_back({.to = to.word,
                               .from = from.word,
                               .length = 1,
                               .mask = to.mask(),
                               .shift = to.bit - from.bit});
        });
        copies_ = merged(std::move(copies_));
    }

    /// Only births are counted on the way. Deaths follow from the population at the end.
    tally step(int transition, std::int64_t generations) override {
        std::int64_t births = 0;
        for (; generations > 0; --generations) {
            births +=
                isa_->step_interleaved({now_, keep_, next_, static_cast<std::size_t>(groups_),
                                        static_cast<std::size_t>(length_), copies_.data(), copies_.size()},
                                       kernels_[transition].unless_conway());
            std::swap(now_, next_);
        }
        const std::int64_t before = std::exchange(population_, count());
        return {births, before + births - population_};
    }

    state get(point at) const override {
        const spot setup = locate(at);
        return now_[setup.word] >> setup.bit & 1U;
    }

    void set(point at, state value) override {
        population_ += static_cast<int>(value != 0) - get(at);
        const spot setup = locate(at);
        now_[setup.word] = (now_[setup.word] & ~setup.mask()) | (value != 0 ? setup.mask() : 0);
    }

    void assign(const grid& all) override {
        for_each_word([&](std::int64_t y, std::int64_t column_group, std::int64_t word) {
            const state* row = &all.cells()[y * width_];
            std::uint64_t bits = 0;
            const int first = std::countr_zero(keep_[word]);
            for (int bit = 63 - std::countl_zero(keep_[word]); bit >= first; --bit)
                bits = 2 * bits + static_cast<unsigned>(row[bit * groups_ + column_group - 1] != 0);
            now_[word] = bits << first;
        });
        population_ = count();
    }

    grid read() const override {
        grid all(width_, height_);
        for_each_word([&, groups = groups_](std::int64_t y, std::int64_t column_group, std::int64_t word) {
            state* row = &all[{0, y}];
            for (std::uint64_t bits = now_[word]; bits != 0; bits &= bits - 1)
                row[std::countr_zero(bits) * groups + column_group - 1] = 1;
        });
        return all;
    }

    bool touches_border() const override {
        std::uint64_t found = 0;
        for (const std::int64_t x : {std::int64_t{0}, width_ - 1}) {
            const spot top = locate({x, -1});
            found |=
                std::reduce(now_ + top.word, now_ + top.word + length_, std::uint64_t{0}, std::bit_or()) &
                top.mask();
        }
        for (const std::int64_t y : {std::int64_t{0}, height_ - 1})
            for (std::int64_t word = word_of_row(y); word < groups_ * length_; word += length_)
                found |= now_[word];
        return found != 0;
    }

    std::span<const std::byte> memory() const override {
        return std::as_bytes(std::span(now_, groups_ * length_));
    }

private:
    static constexpr std::int64_t line_words = 8;

    struct spot {
        std::size_t word;
        int bit;

        std::uint64_t mask() const { return std::uint64_t{1} << bit; }
    };

    std::int64_t count() const { return isa_->count_bits(now_, groups_ * length_); }

    /// In the first column group.
    std::int64_t word_of_row(std::int64_t y) const {
        return (y + 1) % lane_rows_ * isa_->word_lanes + (y + 1) / lane_rows_;
    }

    spot locate(point at) const {
        return {static_cast<std::size_t>((at.x + 1) % groups_ * length_ + word_of_row(at.y)),
                static_cast<int>((at.x + 1) / groups_)};
    }

    /// Calls `visit(y, column_group, word)` for each word of each row of the universe.
    template <typename Visit>
    void for_each_word(Visit visit) const {
        for (std::int64_t y = 0; y < height_; ++y)
            for (std::int64_t column_group = 0, word = word_of_row(y); column_group < groups_;
                 ++column_group, word += length_)
                visit(y, column_group, word);
    }

    const instruction_set* isa_;
    std::int64_t width_;
    std::int64_t height_;
    std::int64_t groups_;
    std::int64_t lane_rows_;
    std::int64_t length_;
    std::int64_t population_ = 0;
    std::vector<bit_kernel> kernels_;
    std::vector<bit_copy> copies_;
    /// Holds the three below, aligned, with the spare groups and words that the kernel needs.
    std::vector<std::uint64_t> storage_;
    std::uint64_t* keep_;
    std::uint64_t* now_;
    std::uint64_t* next_;
};

} // namespace

std::unique_ptr<board> make_bit_board(const universe_setup& setup, const instruction_set& isa) {
    return std::make_unique<bit_board>(setup, isa);
}

} // namespace calclife
