#pragma once

#include "app/viewer/sliders.hpp"

namespace calclife::app {

/// Where the sliders stood during one run, so that a chart can tell its runs apart.
class run_settings {
public:
    /// Call this as the run starts, and whenever it has gone on.
    void take(const slider_set& sliders, language_pack language);
    /// Words for each parameter that had another value in some earlier run. The oldest of them is the first.
    std::string compared_with(const std::vector<run_settings>& earlier, language_pack language) const;

private:
    struct setting {
        std::string label;
        /// Its value as the user sees it, at the start of the run and in the latest generation.
        std::string first;
        std::string last;
    };

    /// Empty if the run had no such parameter.
    std::string value_of(const std::string& label) const;

    std::vector<setting> settings_;
};

} // namespace calclife::app
