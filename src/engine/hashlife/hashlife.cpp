// HashLife keeps a pattern as a tree of squares, each made of four smaller ones, and stores equal squares
// once. Nothing travels faster than a cell a generation, so a square alone decides the future of its centre.
// That result is computed once and kept in the node. A pattern that repeats itself then costs almost nothing.
// Below, u is a quarter of a node's side.
//
//     +--+--+--+--+      the nine: squares of 2 x 2 parts,       +--+--+--+
//     |  |  |  |  |      which overlap; their results    ->      |  |  |  |      the four, made      +--+--+
//     +--+--+--+--+                                              +--+--+--+      likewise; their     |  |  |
//     |  |  |  |  |                                              |  |  |  |      results       ->    +--+--+
//     +--+--+--+--+                                              +--+--+--+                          |  |  |
//     |  |  |  |  |                                              |  |  |  |                          +--+--+
//     +--+--+--+--+                                              +--+--+--+
//     |  |  |  |  |
//     +--+--+--+--+
//     4u wide, now                                               3u, after u/2                   2u, after u
//
// A node of side 4u knows its centre, of side 2u, for u generations. Nine overlapping nodes of side 2u
// give the first half of that time, and four made from their results give the second half. A node that
// is asked for u/2 generations or fewer takes the nine centres as they are, and leaves all the time to
// the four.
//
// The counters need every birth exactly once, although the squares overlap. So a node counts the births in a
// square of side 2u that starts in its north-west corner, and slides one cell south-east each generation:
//
//     ##..     it starts here,       ....     and after u generations
//     ##..                           .##.     it ends on the centre
//     ....                           .##.
//     ....                           ....
//
// That square is always inside what the node knows. In the first half of the time, it is made up of the
// sliding squares of the four north-western nodes of the nine; in the second half, of those of the last four.
// So one number a node is enough: the sum of eight others. The births and deaths of the last generation are
// the sums over the last four.
//
// A node is stored with its question: its level, the rule's phase, and the number of generations. The
// nodes of a pattern ask for full speed from phase 0, so their question is only their level. Any other
// question about the same square is another node, and no answer ever has to be cleared.

#include "engine/hashlife/hashlife.hpp"

namespace calclife {

namespace {

using quad = node_store::quad;

/// A question has the level in its low byte, then a byte for its speed, then the phase. The speed is one of
/// these two, or one more than the exponent of a slower jump.
constexpr int full_speed = 0;
constexpr int count_population = 255;

constexpr std::uint32_t ask(int level, int speed, int phase) {
    return level | speed << 8U | phase << 16U;
}
constexpr int level_of(std::uint32_t question) {
    return static_cast<int>(question & 0xffU);
}
constexpr int speed_of(std::uint32_t question) {
    return static_cast<int>(question >> 8U & 0xffU);
}
constexpr int phase_of(std::uint32_t question) {
    return static_cast<int>(question >> 16U);
}

/// In place of a node's births: its `last` is then the id of large counts. Otherwise `last` is births
/// and deaths in 16 bits each, small enough that four can be added at once.
constexpr std::uint32_t large = ~std::uint32_t{0};
constexpr std::uint32_t last_limit = 1U << 14U;
constexpr std::uint32_t last_too_large = 0xc000c000U;

constexpr std::int64_t poll_interval = 4096;

/// The nine overlapping squares, in reading order, of the node with these children.
std::array<quad, 9> nine_of(const node_store& store, const quad& children) {
    const quad nw = store[children[0]].children;
    const quad ne = store[children[1]].children;
    const quad sw = store[children[2]].children;
    const quad se = store[children[3]].children;
    return {nw,
            quad{nw[1], ne[0], nw[3], ne[2]},
            ne,
            quad{nw[2], nw[3], sw[0], sw[1]},
            quad{nw[3], ne[2], sw[1], se[0]},
            quad{ne[2], ne[3], se[0], se[1]},
            sw,
            quad{sw[1], se[0], sw[3], se[2]},
            se};
}

template <typename Item>
std::array<Item, 4> four_from(const std::array<Item, 9>& nine, int first) {
    return {nine[first], nine[first + 1], nine[first + 3], nine[first + 4]};
}

} // namespace

hashlife::hashlife(const rule_spec& rule, node_store& store, const instruction_set& isa)
    : store_(store), layout_(leaf_layout(rule)), stepper_(make_leaf_stepper(rule, isa)),
      period_(rule.period()) {
    store.pause = [this] { poll(); };
    int gain = 1;
    for (int& entry : phase_gain_) {
        entry = gain % period_;
        gain = 2 * entry;
    }
}

hashlife::outcome hashlife::jump(id node, int level, int exponent, int phase, const interrupt& stop) {
    stop_ = &stop;
    const auto forget_stop = [](hashlife* self) { self->stop_ = nullptr; };
    const std::unique_ptr<hashlife, decltype(forget_stop)> on_leaving(this);
    const std::int64_t work = work_;
    held_back_ = 0;
    const quad children = store_[node].children;
    const id asked =
        store_.find(children, ask(level, exponent == level - 2 ? full_speed : exponent + 1, phase));
    if (store_[asked].result == node_store::unknown)
        solve(asked);
    return {store_[asked].result, counts_of(asked), work_ - work, held_back_};
}

void hashlife::poll() const {
    if (stop_ != nullptr && *stop_ && (*stop_)())
        throw interrupted{};
}

/// Finds the nodes that are still `unknown`, with their cache misses overlapping, and solves them all.
template <std::size_t count>
[[gnu::always_inline]] inline void hashlife::solve_all(const std::array<quad, count>& squares,
                                                       std::uint32_t question, std::array<id, count>& nodes) {
    std::array<std::uint64_t, count> hashes{};
#pragma GCC unroll 9
    for (std::size_t i = 0; i < count; ++i)
        if (nodes[i] == node_store::unknown)
            store_.prefetch(hashes[i] = node_store::hash_of(squares[i], question));
        else
            __builtin_prefetch(&store_[nodes[i]]);
#pragma GCC unroll 9
    for (std::size_t i = 0; i < count; ++i)
        if (nodes[i] == node_store::unknown)
            store_.prefetch_node(hashes[i]);
#pragma GCC unroll 9
    for (std::size_t i = 0; i < count; ++i)
        if (nodes[i] == node_store::unknown)
            nodes[i] = store_.find(squares[i], question, hashes[i]);
#pragma GCC unroll 9
    for (const id node : nodes)
        if (store_[node].result == node_store::unknown)
            solve(node);
}

void hashlife::solve(id node) {
    if (++work_ % poll_interval == 0)
        poll();
    const quad children = store_[node].children;
    const std::uint32_t question = store_[node].question;
    const int level = level_of(question);
    if (level == layout_.level() + 1) {
        solve_leaves(node);
        return;
    }
    const std::array<quad, 9> squares = nine_of(store_, children);
    int phase = phase_of(question);
    int speed = speed_of(question);
    std::array<id, 9> halfway; // NOLINT: both branches fill it.
    quad first{};
    if (speed == full_speed) {
        std::array<id, 9> nine; // NOLINT
        nine.fill(node_store::unknown);
        if (phase == 0)
            for (int q = 0; q < 4; ++q)
                nine[q / 2 * 6 + q % 2 * 2] = children[q];
        solve_all(squares, question - 1, nine);
        for (int i = 0; i < 9; ++i)
            __builtin_prefetch(&store_[halfway[i] = store_[nine[i]].result]);
        first = four_from(nine, 0);
        phase += phase_gain_[level - 3];
        phase -= phase >= period_ ? period_ : 0;
    } else {
        ++held_back_;
        for (int i = 0; i < 9; ++i)
            halfway[i] = centre(squares[i], level - 1);
        speed = speed - 1 == level - 3 ? full_speed : speed;
    }
    quad second;
    second.fill(node_store::unknown);
    solve_all<4>({four_from(halfway, 0), four_from(halfway, 1), four_from(halfway, 3), four_from(halfway, 4)},
                 ask(level - 1, speed, phase), second);
    conclude(node, first, second);
}

[[gnu::always_inline]] inline void hashlife::conclude(id node, const quad& first, const quad& second) {
    quad results{};
    std::uint64_t births = 0;
    std::uint32_t last = 0;
    for (int q = 0; q < 4; ++q) {
        results[q] = store_[second[q]].result;
        births += std::uint64_t{store_[first[q]].births} + store_[second[q]].births;
        last += store_[second[q]].last;
    }
    const id result = store_.find(results, level_of(store_[node].question) - 1);
    if (births < large && (last & last_too_large) == 0) [[likely]] {
        store_[node].births = births;
        store_[node].last = last;
    } else {
        node_store::large_counts sum;
        for (int q = 0; q < 4; ++q) {
            const node_store::large_counts part = counts_of(second[q]);
            sum.births = checked_add(sum.births, checked_add(counts_of(first[q]).births, part.births));
            sum.last_births = checked_add(sum.last_births, part.last_births);
            sum.last_deaths = checked_add(sum.last_deaths, part.last_deaths);
        }
        set_counts(node, sum);
    }
    store_[node].result = result;
}

void hashlife::solve_leaves(id node) {
    const std::uint32_t question = store_[node].question;
    const int speed = speed_of(question);
    const int exponent = speed == full_speed ? layout_.level() - 1 : speed - 1;
    simd::leaf_report made{};
    const id result = step_leaves(store_[node].children, 1 << exponent, phase_of(question), made);
    node_store::node& solved = store_[node];
    solved.result = result;
    solved.births = made.births;
    solved.last = made.last_births | made.last_deaths << 16U;
}

hashlife::id hashlife::step_leaves(const quad& children, int generations, int phase,
                                   simd::leaf_report& made) {
    node_store::leaf out{};
    simd::leaf_view view{.out = out.data()};
    for (int q = 0; q < 4; ++q)
        view.quadrants[q] = store_.cells(children[q]).data();
    made = stepper_->step(view, generations, phase);
    return store_.find(out);
}

hashlife::id hashlife::centre(const quad& children, int level) {
    if (children == quad{})
        return 0;
    if (level == layout_.level() + 1) {
        simd::leaf_report nothing{};
        return step_leaves(children, 0, 0, nothing);
    }
    quad inner{};
    for (int q = 0; q < 4; ++q)
        inner[q] = store_[children[q]].children[3 - q];
    return store_.find(inner, level - 1);
}

big hashlife::population(id node, int level) {
    if (node == 0)
        return 0;
    if (level == layout_.level())
        return layout_.population(store_.cells(node).data());
    const quad children = store_[node].children;
    const id asked = store_.find(children, ask(level, count_population, 0));
    if (store_[asked].result == node_store::unknown) {
        big sum = 0;
        for (const id child : children)
            sum += population(child, level - 1);
        set_counts(asked, {.births = sum});
        store_[asked].result = 0;
    }
    return counts_of(asked).births;
}

node_store::large_counts hashlife::counts_of(id node) const {
    const node_store::node& solved = store_[node];
    if (solved.births == large)
        return store_.counts(solved.last);
    return {solved.births, solved.last & 0xffffU, solved.last >> 16U};
}

void hashlife::set_counts(id node, const node_store::large_counts& counts) {
    const bool fits =
        counts.births < large && counts.last_births < last_limit && counts.last_deaths < last_limit;
    const std::uint32_t last = fits ? counts.last_births | counts.last_deaths << 16U : store_.add(counts);
    store_[node].births = fits ? counts.births : large;
    store_[node].last = last;
}

} // namespace calclife
