#include "engine/bounded/moves.hpp"
#include "core/hash.hpp"

#include "engine/chance.hpp"

namespace calclife {

namespace {

/// No row of a table has this number.
constexpr int draw_of_events = -1;

/// A number below `count`, from the top half of a draw.
std::size_t one_of(std::size_t count, std::uint64_t draw) {
    return (draw >> 32U) * count >> 32U;
}

/// For each set of places, those that it has, four bits to each, and their number in the highest byte.
constexpr std::array<std::uint64_t, 512> listed_places = [] {
    std::array<std::uint64_t, 512> lists{};
    for (unsigned places = 0; places < lists.size(); ++places)
        for (std::uint64_t place = 0; place < 9; ++place)
            if ((places >> place & 1U) != 0)
                lists[places] += (place << 4 * (lists[places] >> 56U)) + (std::uint64_t{1} << 56U);
    return lists;
}();

block block_around(const state* centre, std::int64_t stride) {
    block cells;
    for (int place = 0; place < 9; ++place)
        cells[place] = centre[offset_of(place).y * stride + offset_of(place).x];
    return cells;
}

} // namespace

std::optional<point> neighbour_at(const universe_setup& setup, point at, int place) {
    const point beside = at + offset_of(place);
    if (setup.area().contains(beside) || setup.space().contains(beside))
        return beside;
    const point along = setup.edges.endless_part(beside);
    const std::optional<point> seen = seen_at(setup.edges, setup.width, setup.height, beside - along);
    return seen && *seen + along != at ? std::optional(*seen + along) : std::nullopt;
}

unsigned partner_places(const rule_row& row, const block& cells, const universe_setup& setup, point at) {
    unsigned found = 0;
    for (int place = 0; place < 9; ++place)
        if ((places_of(row.around) >> place & 1U) != 0 && row.counting[cells[place]] &&
            neighbour_at(setup, at, place))
            found |= 1U << place;
    return found;
}

const move_stepper::split_table& move_stepper::split(int transition, bool has_room) {
    std::unique_ptr<split_table>& table = compiled_[2 * transition + static_cast<int>(has_room)];
    if (table)
        return *table;
    table = std::make_unique<split_table>();
    const counting_table& whole = *table_of(setup_.rule->transitions[transition]);
    table->plain.random_seed = table->choosing.random_seed = whole.random_seed;
    table->choosing.rule_rows.push_back({.from = state_set().set(), .counts = std::bitset<9>().set()});
    for (const rule_row& row : whole.rule_rows) {
        if (row.result == rule_row::outcome::jump && !has_room)
            continue;
        rule_row& plain = table->plain.rule_rows.emplace_back(row);
        rule_row& choosing = table->choosing.rule_rows.emplace_back(row);
        choosing.counts[0] = row.counts[0] && !row.takes_neighbour();
        choosing.result = rule_row::outcome::become;
        choosing.to = row.has_partner() ? static_cast<state>(table->events.size()) : 0;
        if (!row.has_partner())
            continue;
        plain.counts = choosing.counts;
        plain.result = rule_row::outcome::same;
        table->events.push_back(row);
    }
    table->plain_kernel = make_counting_kernel(table->plain, *isa_);
    table->choosing_kernel = make_counting_kernel(table->choosing, *isa_);
    return *table;
}

void move_stepper::find_empty_cells(const simd::byte_view& view) {
    empty_cells_.resize(view.size + 1);
    std::size_t found = 0;
    for (std::uint32_t index = 0; index < view.size; ++index) {
        empty_cells_[found] = index;
        found += static_cast<std::size_t>(view.cells[index] == 0) & view.keep[index];
    }
    empty_cells_.resize(found);
}

void move_stepper::choose_at_border(const split_table& table, const simd::byte_view& view, point at,
                                    big generation) {
    const std::int64_t index = at.y * stride_ + at.x;
    if (chosen_[index] == 0)
        return;
    const block cells = block_around(view.cells + index, stride_);
    const auto finds_partner = [&](int event) {
        return !table.events[event].takes_neighbour() ||
               partner_places(table.events[event], cells, setup_, at) != 0;
    };
    if (finds_partner(chosen_[index]))
        return;
    next_[index] = cells[block_centre];
    chosen_[index] = 0;
    for (std::size_t number = table.plain.rule_rows.size(); number-- > 0;) {
        const rule_row& row = table.plain.rule_rows[number];
        const state event = table.choosing.rule_rows[number + 1].to;
        if (row.matches(cells) && finds_partner(event) &&
            lottery(table.plain.random_seed, generation, row.draw_number)
                .wins(setup_.origin + at, row.chance_with(row.count_in(cells)))) {
            next_[index] = row.apply(cells[block_centre]);
            chosen_[index] = event;
            return;
        }
    }
}

void move_stepper::propose(const split_table& table, const simd::byte_view& view, std::uint64_t key) {
    std::array<std::int64_t, 9> offsets{};
    for (int place = 0; place < 9; ++place)
        offsets[place] = offset_of(place).y * stride_ + offset_of(place).x;
    std::vector<std::array<std::uint8_t, max_states>> counted(table.events.size());
    for (std::size_t event = 1; event < counted.size(); ++event)
        for (int value = 0; value < setup_.rule->states; ++value)
            counted[event][value] = table.events[event].counting[value] ? 1 : 0;

    proposals_.clear();
    std::vector<std::int32_t> columns(setup_.width + 1);
    for (std::int64_t y = 0; y < setup_.height; ++y) {
        // Listing them first spares the processor a branch that it could not foresee.
        std::size_t proposing = 0;
        for (std::int32_t x = 0; x < setup_.width; ++x) {
            columns[proposing] = x;
            proposing += static_cast<std::size_t>(chosen_[y * stride_ + x] != 0);
        }
        for (const std::int64_t x : std::span(columns).first(proposing)) {
            const std::int64_t from = y * stride_ + x;
            const rule_row& row = table.events[chosen_[from]];
            const point on_plane = setup_.origin + point{x, y};
            const std::uint64_t priority =
                scramble(key + (static_cast<std::uint64_t>(on_plane.y) << 32U) + on_plane.x);
            const std::uint64_t draw = scramble(priority + golden_gamma);
            const auto pick = [&](unsigned places) {
                return static_cast<int>(
                    listed_places[places] >> 4 * one_of(listed_places[places] >> 56U, draw) & 15U);
            };
            int place = block_centre;
            std::int64_t to = 0;
            if (row.result == rule_row::outcome::jump) {
                to = empty_cells_[one_of(empty_cells_.size(), draw)];
            } else if (x > 0 && y > 0 && x + 1 < setup_.width && y + 1 < setup_.height) {
                unsigned places = 0;
                for (int one = 0; one < 9; ++one)
                    places |= static_cast<unsigned>(counted[chosen_[from]][view.cells[from + offsets[one]]])
                              << one;
                place = pick(places & places_of(row.around));
                to = from + offsets[place];
            } else {
                place = pick(partner_places(row, block_around(view.cells + from, stride_), setup_, {x, y}));
                const point partner = neighbour_at(setup_, {x, y}, place).value();
                to = partner.y * stride_ + partner.x;
            }
            claims_[from] = std::max(claims_[from], priority);
            claims_[to] = std::max(claims_[to], priority);
            proposals_.push_back({priority, static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to),
                                  static_cast<std::uint8_t>(place), false, false});
        }
    }
}

tally move_stepper::settle(const split_table& table, const simd::byte_view& view) {
    // A birth and a death within one event cancel.
    std::int64_t cancelled = 0;
    moves_ = 0;
    for (proposal& one : proposals_) {
        const rule_row& row = table.events[chosen_[one.from]];
        const state own = view.cells[one.from];
        const state other = view.cells[one.to];
        const state own_next = row.target ? row.apply(own) : other;
        const state other_next = row.target.value_or(own);
        one.is_move = other_next == own && own_next != own;
        one.takes_place = std::max(claims_[one.from], claims_[one.to]) == one.priority;
        if (!one.takes_place)
            continue;
        next_[one.from] = own_next;
        next_[one.to] = other_next;
        moves_ += static_cast<int>(one.is_move);
        const auto gain = [](state before, state after) {
            return static_cast<int>(after != 0) - static_cast<int>(before != 0);
        };
        cancelled += static_cast<int>(gain(own, own_next) * gain(other, other_next) < 0);
    }
    for (const proposal& one : proposals_)
        claims_[one.from] = claims_[one.to] = 0;
    const tally made = write_bytes(view, next_.data());
    return {made.births - cancelled, made.deaths - cancelled};
}

tally move_stepper::step(int transition, const simd::byte_view& view, big generation) {
    stride_ = view.stride;
    next_.resize(view.size);
    chosen_.resize(view.size);
    claims_.resize(view.size);
    const counting_table& whole = *table_of(setup_.rule->transitions[transition]);
    const bool jumps = std::ranges::count(whole.rule_rows, rule_row::outcome::jump, &rule_row::result) > 0;
    if (jumps)
        find_empty_cells(view);
    const split_table& table = split(transition, jumps && !empty_cells_.empty());

    table.plain_kernel({view.cells, view.keep, next_.data(), view.stride, view.size},
                       {setup_.origin, generation});
    table.choosing_kernel({view.cells, view.keep, chosen_.data(), view.stride, view.size},
                          {setup_.origin, generation});
    for (std::int64_t y = 0; y < setup_.height; ++y)
        for (std::int64_t x = 0; x < setup_.width;
             x += y == 0 || y + 1 == setup_.height ? 1 : std::max<std::int64_t>(setup_.width - 1, 1))
            choose_at_border(table, view, {x, y}, generation);
    propose(table, view, lottery(whole.random_seed, generation, draw_of_events).key());
    return settle(table, view);
}

std::vector<cell_event> move_stepper::events() const {
    std::vector<cell_event> all;
    all.reserve(proposals_.size());
    for (const proposal& one : proposals_)
        all.push_back({{one.from % stride_, one.from / stride_},
                       {one.to % stride_, one.to / stride_},
                       one.place,
                       one.takes_place,
                       one.is_move});
    return all;
}

} // namespace calclife
