#pragma once

#include "engine/bounded/board.hpp"

namespace calclife {

/// A universe with edges. Once it has entered a cycle, a jump skips whole periods by arithmetic.
class bounded_universe final : public universe {
public:
    /// `cells` has the size of `setup`.
    bounded_universe(const universe_setup& setup, const grid& cells, const instruction_set& isa);

    void advance(big generations, ledger& counters, pace how, const interrupt& stop) override;
    grid read(const rect& area) const override;
    std::int64_t write(std::span<const cell> cells) override;
    cell_tree snapshot() const override;

private:
    bool watching_border(const ledger& counters) const;
    void note_border(ledger& counters) const;

    universe_setup setup_;
    std::unique_ptr<board> board_;
    /// Generations between two looks at the interrupt.
    std::int64_t poll_interval_;
};

} // namespace calclife
