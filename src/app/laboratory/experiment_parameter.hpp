#pragma once

// The cells that a rule reads, which an experiment or a slider varies.

#include "analysis/search/experiment.hpp"
#include "app/document/document.hpp"

namespace calclife::app {

struct rule_parameter {
    place cell;
    std::string label;
    /// Its label and then its address in brackets.
    std::string listed;
    double value = 0;
    /// Whether it is a table's, and from 0 to 1. It is then taken for a chance or a share.
    bool is_share = false;
};

/// The numbers that the universe's rule reads, in the order of their cells.
std::vector<rule_parameter> parameters_of(document& book, sheet_universe& target);

struct number_span {
    double low = 0;
    double high = 1;
    /// A hundredth of the way.
    double step = 0.01;
};

/// Round bounds within which it is worth trying other values than that one.
number_span span_for(double value, bool is_share);
/// The cell that a name, an address or a parameter's `listed` text stands for. Refuses a cell that cannot be
/// varied.
place parameter_cell(document& book, sheet_universe& target, const std::string& typed);
/// Refuses a cell that is locked or holds anything but a number.
void check_parameter(sheets_port& sheets, const place& one);
/// The text just left of the cell, or else its address.
std::string parameter_label(sheets_port& sheets, const place& one);

/// Adds to `variants` the universe's rule with the next of `values` in that cell, for one value at least and
/// for as many as take a moment. Refuses, at the last value, if none of them has made any difference.
void add_next_variants(document& book, sheet_universe& target, const place& one,
                       const std::vector<double>& values, std::vector<experiment_plan::variant>& variants);

} // namespace calclife::app
