#include "engine/field/field_universe.hpp"

#include "core/error.hpp"
#include "engine/bounded/board.hpp"
#include "engine/chance.hpp"

#include <future>
#include <numeric>
#include <thread>

namespace calclife {

namespace {

/// With fewer, starting a thread for each generation takes more time than it saves.
constexpr std::int64_t cells_for_a_thread = 100'000;

using node_kind = number_node::kind;

} // namespace

field_universe::field_universe(const universe_setup& setup, const std::vector<number_grid>& cells,
                               double change, const instruction_set& isa, int threads)
    : setup_(setup), rule_(setup.rule->formulas()), isa_(&isa),
      stride_((setup.width + 2 * margin + 7) / 8 * 8), maps_(rule_->maps), columns_(setup.width + margin),
      shared_at_(rule_->nodes.size()), change_(change) {
    cache_line empty{};
    empty.numbers.fill(empty_cell);
    planes_.resize(2 * cells.size());
    for (aligned_numbers& plane : planes_)
        plane.resize(offset_of({0, setup.height + field_rule::reach}) / 8 + 1, empty);
    for (std::size_t variable = 0; variable < cells.size(); ++variable)
        for (std::int64_t y = 0; y < setup.height; ++y)
            std::copy_n(&cells[variable][y * setup.width], setup.width,
                        cells_of(variable, false) + offset_of({0, y}));
    for (number_grid& map : maps_)
        map.resize(map.size() + margin);
    std::iota(columns_.begin(), columns_.end(), 0.0);

    for (const std::vector<node_id>& piece : rule_->results)
        programs_.push_back(compile_numbers(rule_->nodes, piece));
    for (node_id id = 0; id < std::ssize(rule_->nodes); ++id) {
        const number_node& node = rule_->nodes[id];
        if (node.is_reduction()) {
            reductions_[id] = programs_.size();
            programs_.push_back(compile_numbers(rule_->nodes, {node.operands[0]}));
        }
        if (node.is_reduction() || node.what == node_kind::constant || node.what == node_kind::fixed_cell ||
            node.what == node_kind::generation)
            std::fill_n(shared_numbers(id), chunk, node.number);
    }
    make_runs();
    make_halo();

    const std::int64_t wanted = threads > 0
                                    ? threads
                                    : std::min<std::int64_t>(std::thread::hardware_concurrency(),
                                                             setup.width * setup.height / cells_for_a_thread);
    const std::size_t count = std::clamp<std::int64_t>(wanted, 1, std::ssize(runs_));
    const auto slots =
        static_cast<std::size_t>(std::ranges::max_element(programs_, {}, &number_program::slots)->slots);
    for (std::size_t index = 0; index < count; ++index)
        bands_.push_back(
            {{runs_.data() + runs_.size() * index / count, runs_.data() + runs_.size() * (index + 1) / count},
             aligned_numbers(slots * chunk / 8),
             std::vector<double*>(slots)});
}

double* field_universe::shared_numbers(node_id id) {
    if (shared_at_[id] == nullptr)
        shared_at_[id] = shared_.emplace(id, aligned_numbers(chunk / 8)).first->second.data()->numbers.data();
    return shared_at_[id];
}

void field_universe::make_runs() {
    for (point at; at.y < setup_.height; ++at.y)
        for (at.x = 0; at.x < setup_.width; ++at.x) {
            const std::size_t piece =
                rule_->piece_of.empty() ? 0 : rule_->piece_of[at.y * setup_.width + at.x];
            if (at.x == 0 || runs_.back().program != piece || runs_.back().length == chunk)
                runs_.push_back({at, 0, piece});
            ++runs_.back().length;
        }
    // A rule from a damaged document must not read outside the planes.
    constexpr int reach = field_rule::reach;
    const rect readable{-reach, -reach, setup_.width + 2 * reach, setup_.height + 2 * reach};
    const auto check = [&](const number_program& program, const rect& cells) {
        for (const number_program::input& one : program.inputs)
            if (const number_node& node = rule_->nodes[one.node];
                node.what == node_kind::neighbour && !readable.holds(cells.moved(node.at)))
                throw error("store_damaged");
    };
    for (const run& one : runs_)
        check(programs_[one.program], {one.at.x, one.at.y, one.length, 1});
    for (const auto& [id, program] : reductions_)
        check(programs_[program], setup_.area());
}

void field_universe::make_halo() {
    for_each_halo_cell(setup_, setup_.rule->radius(), [&](point outside, point seen) {
        halo_.emplace_back(offset_of(outside), offset_of(seen));
    });
    for (const auto& [at, value] : rule_->border)
        cells_of(0, false)[offset_of(at)] = cells_of(0, true)[offset_of(at)] = value;
}

void field_universe::compute(const number_program& program, const run& cells, bool in_place, band& room) {
    const std::int64_t offset = offset_of(cells.at);
    for (int slot = 0; slot < program.slots; ++slot)
        room.slots[slot] = room.scratch[slot * chunk / 8].numbers.data();
    for (std::size_t variable = 0; in_place && 2 * variable < planes_.size(); ++variable)
        room.slots[variable] = cells_of(variable, true) + offset;
    const std::size_t size =
        (cells.length + simd::number_block - 1) / simd::number_block * simd::number_block;
    for (const auto& [slot, id] : program.inputs)
        if (const number_node& node = rule_->nodes[id]; node.what == node_kind::neighbour)
            room.slots[slot] = cells_of(node.index, false) + offset + node.at.y * stride_ + node.at.x;
        else if (node.what == node_kind::map)
            room.slots[slot] = &maps_[node.index][cells.at.y * setup_.width + cells.at.x];
        else if (node.what == node_kind::column)
            room.slots[slot] = &columns_[cells.at.x];
        else if (node.what == node_kind::row)
            std::fill_n(room.slots[slot], size, static_cast<double>(cells.at.y));
        else
            room.slots[slot] = shared_at_[id];
    isa_->run_numbers(program.steps.data(), program.steps.size(), room.slots.data(), size);
}

double field_universe::reduce(node_id id) {
    const node_kind what = rule_->nodes[id].what;
    double result = what == node_kind::total ? 0 : what == node_kind::lowest ? HUGE_VAL : -HUGE_VAL;
    double errors = 0;
    for (const run& cells : runs_) {
        compute(programs_[reductions_.at(id)], cells, false, bands_.front());
        double sum = 0;
        for (const double value : std::span(bands_.front().slots[0], cells.length))
            if (what == node_kind::total) {
                sum += value;
            } else {
                result = what == node_kind::lowest ? std::min(result, value) : std::max(result, value);
                errors += value * 0;
            }
        result += sum;
    }
    return result + errors;
}

void field_universe::prepare(big generation) {
    for (std::size_t variable = 0; 2 * variable < planes_.size(); ++variable) {
        double* const cells = cells_of(variable, false);
        for (const auto& [outside, seen] : halo_)
            cells[outside] = cells[seen];
    }
    const std::int64_t seed = std::get<field_step>(setup_.rule->at(generation)).random_seed;
    for (number_program& program : programs_)
        for (const auto& [step, number] : program.draws)
            program.steps[step].key = lottery(seed, generation, number).key();
    // They are in the order of the nodes, so a reduction finds those that it reads.
    for (const auto& [id, numbers] : shared_)
        if (const number_node& node = rule_->nodes[id]; node.what != node_kind::constant)
            std::fill_n(shared_at_[id], chunk,
                        node.is_reduction()                  ? reduce(id)
                        : node.what == node_kind::generation ? static_cast<double>(generation)
                                                             : cells_of(node.index)[offset_of(node.at)]);
}

void field_universe::step(band& rows) {
    rows.changes.assign(planes_.size() / 2, {});
    for (std::size_t index = 0; index < rows.runs.size(); ++index) {
        // Each generation starts where the last one ended, since those rows are still in the cache.
        const run& cells = rows.runs[swapped_ ? rows.runs.size() - 1 - index : index];
        // Steps write whole blocks, which here would reach the cells after the run.
        const bool in_place = cells.length % simd::number_block == 0;
        compute(programs_[cells.program], cells, in_place, rows);
        for (std::size_t variable = 0; variable < rows.changes.size(); ++variable) {
            double* const next = cells_of(variable, true) + offset_of(cells.at);
            if (!in_place)
                std::copy_n(rows.slots[variable], cells.length, next);
            isa_->compare_numbers(cells_of(variable) + offset_of(cells.at), next, cells.length,
                                  rows.changes[variable]);
        }
    }
}

void field_universe::refuse(big generation) {
    for (point at; at.y < setup_.height; ++at.y)
        for (at.x = 0; at.x < setup_.width; ++at.x)
            for (std::size_t variable = 0; 2 * variable < planes_.size(); ++variable)
                if (!std::isfinite(cells_of(variable, true)[offset_of(at)] -
                                   cells_of(variable)[offset_of(at)]))
                    throw error(fault::bad_rule_cell, "formula_fails", rule_->formula_cell(variable, at),
                                cell_name(rule_->area.corner() + at), generation);
    throw std::logic_error("no cell has an error");
}

void field_universe::advance(big generations, ledger& counters, pace /*how*/, const interrupt& stop) {
    const std::int64_t between_looks =
        1'000'000 / (setup_.width * setup_.height * std::ssize(rule_->nodes) + 1000) + 1;
    for (big done = 0; done < generations; ++done) {
        if (done % between_looks == between_looks - 1 && stop && stop())
            return;
        prepare(counters.generation);
        std::vector<std::future<void>> others;
        for (band& rows : std::span(bands_).subspan(1))
            others.push_back(std::async(std::launch::async, [&] { step(rows); }));
        step(bands_.front());
        others.clear(); // Each waits for its thread.

        tally made;
        double first = 0;
        double largest = 0;
        for (const band& rows : bands_) {
            made += {rows.changes[0].births, rows.changes[0].deaths};
            first = std::max(first, rows.changes[0].largest);
            for (const simd::number_changes& one : rows.changes) {
                if (one.has_errors)
                    refuse(counters.generation);
                largest = std::max(largest, one.largest);
            }
        }
        counters.record(made);
        swapped_ = !swapped_;
        change_ = first;
        largest_change_ = largest;
        numbers_.reset();
    }
}

std::int64_t field_universe::write(std::span<const cell> cells) {
    std::int64_t gained = 0;
    for (const cell& one : cells)
        if (setup_.area().contains(one.at)) {
            double& number = cells_of(0, false)[offset_of(one.at)];
            gained += static_cast<int>(one.value != 0) - static_cast<int>(number != 0);
            number = one.value == 0 ? empty_cell : one.value;
        }
    numbers_.reset();
    return gained;
}

field_ptr field_universe::numbers() const {
    if (numbers_)
        return numbers_;
    std::vector<number_grid> all(planes_.size() / 2);
    for (std::size_t variable = 0; variable < all.size(); ++variable) {
        all[variable].reserve(setup_.width * setup_.height);
        for (std::int64_t y = 0; y < setup_.height; ++y)
            all[variable].insert(all[variable].end(), cells_of(variable) + offset_of({0, y}),
                                 cells_of(variable) + offset_of({setup_.width, y}));
    }
    return numbers_ = std::make_shared<field>(point{setup_.width, setup_.height}, std::move(all), change_);
}

} // namespace calclife
