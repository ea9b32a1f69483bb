// A bounded universe of one or several planes of bits, each laid out as `simd::interleaved_cells` describes.
// The universe starts at (1, 1), so that its halo lies inside that layout too, unless its columns are in
// order. A mask keeps the halo out of the results.

#include "engine/bounded/board.hpp"
#include "engine/kernels/bit_kernel.hpp"

#include <algorithm>
#include <bit>
#include <deque>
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
    bit_board(const universe_setup& setup, const instruction_set& isa,
              std::shared_ptr<const state_codes> codes)
        : codes_(std::move(codes)), planes_(codes_ ? codes_->planes : 1),
          in_order_(setup.rule->has_chances()), isa_(&isa), width_(setup.width), height_(setup.height),
          groups_((width_ + 1) / 64 + 1), lane_rows_((height_ + 1) / isa.word_lanes + 1),
          length_(lane_rows_ * isa.word_lanes), plane_words_((groups_ + 2) * length_),
          storage_(groups_ * length_ + 2 * planes_ * plane_words_ + 3 * line_words) {
        for (const transition& step : setup.rule->transitions)
            if (codes_)
                programs_.emplace_back(*setup.rule, step, *codes_);
            else
                kernels_.emplace_back(step);
        void* first = storage_.data() + 1;
        std::size_t room = sizeof(std::uint64_t) * line_words;
        keep_ = static_cast<std::uint64_t*>(std::align(sizeof(std::uint64_t) * line_words, 1, first, room));
        now_ = keep_ + (groups_ + 1) * length_;
        next_ = now_ + planes_ * plane_words_;

        std::vector<std::uint64_t> columns(groups_);
        for (std::int64_t x = 0; x < width_; ++x) {
            const spot top = locate({x, -1});
            columns[top.word / length_] |= top.mask();
        }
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

    /// With two states, only births are counted on the way. Deaths follow from the population at the end.
    tally step(int transition, big generation, std::int64_t generations) override {
        tally made;
        for (; generations > 0; --generations, ++generation) {
            const simd::interleaved_cells view{now_,
                                               keep_,
                                               next_,
                                               static_cast<std::size_t>(groups_),
                                               static_cast<std::size_t>(length_),
                                               copies_.data(),
                                               copies_.size(),
                                               in_order_};
            if (codes_) {
                const simd::changes one = isa_->step_interleaved_planes(
                    view, plane_words_, programs_[transition].program_at(generation));
                made += {one.births, one.deaths};
            } else {
                made.births += isa_->step_interleaved(view, kernels_[transition].unless_conway());
            }
            std::swap(now_, next_);
        }
        if (codes_)
            return made;
        const std::int64_t before = std::exchange(population_, count());
        return {made.births, before + made.births - population_};
    }

    state get(point at) const override {
        const spot place = locate(at);
        unsigned code = 0;
        for (int plane = 0; plane < planes_; ++plane)
            code |= (now_[plane * plane_words_ + place.word] >> place.bit & 1U) << plane;
        return codes_ ? codes_->state_of[code] : code;
    }

    void set(point at, state value) override {
        population_ += static_cast<int>(value != 0) - get(at);
        const spot place = locate(at);
        for (int plane = 0; plane < planes_; ++plane) {
            std::uint64_t& word = now_[plane * plane_words_ + place.word];
            word = (word & ~place.mask()) | std::uint64_t{code_of(value) >> plane & 1U} << place.bit;
        }
    }

    void assign(const grid& all) override {
        for (int plane = 0; plane < planes_; ++plane)
            for_each_word([&](std::int64_t y, std::int64_t column_group, std::int64_t word) {
                const state* row = &all.cells()[y * width_];
                const auto [first_column, apart] = columns_of(column_group);
                std::uint64_t bits = 0;
                const int first = std::countr_zero(keep_[word]);
                for (int bit = 63 - std::countl_zero(keep_[word]); bit >= first; --bit)
                    bits = 2 * bits + (code_of(row[first_column + bit * apart]) >> plane & 1U);
                now_[plane * plane_words_ + word] = bits << first % 64;
            });
        population_ = count();
    }

    grid read() const override {
        grid all(width_, height_);
        for (int plane = 0; plane < planes_; ++plane)
            for_each_word([&, plane](std::int64_t y, std::int64_t column_group, std::int64_t word) {
                state* row = &all[{0, y}];
                const auto [first_column, apart] = columns_of(column_group);
                for (std::uint64_t bits = now_[plane * plane_words_ + word]; bits != 0; bits &= bits - 1)
                    row[first_column + std::countr_zero(bits) * apart] |= 1U << plane;
            });
        if (const state_codes* codes = codes_.get())
            for (state& value : all.cells())
                value = codes->state_of[value];
        return all;
    }

    bool touches_border() const override {
        std::uint64_t found = 0;
        for (const std::uint64_t* plane = now_; plane != now_ + planes_ * plane_words_;
             plane += plane_words_) {
            for (const std::int64_t x : {std::int64_t{0}, width_ - 1}) {
                const spot top = locate({x, -1});
                found |= std::reduce(plane + top.word, plane + top.word + length_, std::uint64_t{0},
                                     std::bit_or()) &
                         top.mask();
            }
            for (const std::int64_t y : {std::int64_t{0}, height_ - 1})
                for (std::int64_t word = word_of_row(y); word < groups_ * length_; word += length_)
                    found |= plane[word];
        }
        return found != 0;
    }

    std::span<const std::byte> memory() const override {
        // The spare groups between two planes hold what the kernel last left there.
        for (int plane = 1; plane < planes_; ++plane)
            std::fill_n(now_ + plane * plane_words_ - 2 * length_, 2 * length_, 0);
        return std::as_bytes(std::span(now_, planes_ * plane_words_ - 2 * length_));
    }

private:
    static constexpr std::int64_t line_words = 8;

    struct spot {
        std::size_t word;
        int bit;

        std::uint64_t mask() const { return std::uint64_t{1} << bit; }
    };

    unsigned code_of(state value) const {
        return codes_ ? codes_->code_of[value] : static_cast<unsigned>(value != 0);
    }

    std::int64_t count() const { return isa_->count_bits(now_, groups_ * length_); }

    /// In the first column group.
    std::int64_t word_of_row(std::int64_t y) const {
        return (y + 1) % lane_rows_ * isa_->word_lanes + (y + 1) / lane_rows_;
    }

    /// The column of a group's first bit, and the distance to that of the next.
    std::pair<std::int64_t, std::int64_t> columns_of(std::int64_t column_group) const {
        return {in_order_ ? 64 * column_group : column_group - 1, in_order_ ? 1 : groups_};
    }

    spot locate(point at) const {
        if (in_order_)
            return {
                static_cast<std::size_t>((at.x < 0 ? groups_ - 1 : at.x / 64) * length_ + word_of_row(at.y)),
                static_cast<int>(at.x & 63)};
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

    /// Null for two states.
    std::shared_ptr<const state_codes> codes_;
    int planes_;
    bool in_order_;
    const instruction_set* isa_;
    std::int64_t width_;
    std::int64_t height_;
    std::int64_t groups_;
    std::int64_t lane_rows_;
    std::int64_t length_;
    std::int64_t plane_words_;
    /// Only for two states.
    std::int64_t population_ = 0;
    std::vector<bit_kernel> kernels_;
    std::deque<bit_plane_kernel> programs_;
    std::vector<bit_copy> copies_;
    /// Holds the three below, aligned, with the spare groups and words that the kernel needs.
    std::vector<std::uint64_t> storage_;
    std::uint64_t* keep_;
    std::uint64_t* now_;
    std::uint64_t* next_;
};

} // namespace

std::unique_ptr<board> make_bit_board(const universe_setup& setup, const instruction_set& isa,
                                      std::shared_ptr<const state_codes> codes) {
    return std::make_unique<bit_board>(setup, isa, std::move(codes));
}

} // namespace calclife
