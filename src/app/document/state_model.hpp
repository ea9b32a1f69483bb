#pragma once

#include "app/document/document.hpp"
#include "app/sheets/rule_page.hpp"

namespace calclife::app {

/// A model with named states, as its dialog describes it.
struct state_model {
    struct named_state {
        std::string name;
        std::string colour;
        /// Of a random start. Without one, it takes what the others leave.
        std::optional<double> share;
    };

    /// A cell goes from one state to another with a chance, which is a parameter. The states are counted
    /// from 1.
    struct change {
        std::string label;
        state from = 0;
        state to = 0;
        /// Unless this is 0, there is one draw for each neighbour in that state.
        state neighbour = 0;
        double chance = 0;
    };

    std::string title;
    point size;
    std::map<state, named_state> states;
    std::vector<change> changes;

    /// Refuses names, colours and shares that no table can have.
    rule_spec rule() const;
};

/// Adds a universe with a random start and its parameters beside it, and a sheet with its rule table. Within
/// `act`.
void add_state_model(document& book, const state_model& model);

} // namespace calclife::app
