#pragma once

#include "analysis/clusters.hpp"
#include "analysis/coasting_plane.hpp"
#include "analysis/rhythm.hpp"
#include "analysis/watcher.hpp"

namespace calclife {

/// The verdict on the plane. One watcher can follow many patterns in turn, and compiles the rule once.
class plane_watcher final : public watcher {
public:
    /// With `lifespan`, a verdict has only its `since` and `population`, and comes a little sooner.
    enum class detail { full, lifespan };

    plane_watcher(std::shared_ptr<const rule> law, big generation, detail wanted = detail::full);

    void restart(const cell_tree& cells);
    void restart(const cell_list& cells);

    bool look(std::int64_t last, const interrupt& stop) override;
    std::int64_t reached() const override;
    moment settled() const override;
    /// At the time `reached`, while there is no verdict.
    big population() const { return main_.population(); }

private:
    /// Where a trial looks first. It covers still lifes, blinkers and gliders.
    static constexpr std::int64_t first_beats = 2;

    using keepsake = coasting_plane::image;

    /// Compares one moment with those a few beats later.
    struct trial {
        keepsake first;
        cell_list cells;
        std::uint64_t texture = 0;
        std::int64_t beat = 0;
        std::int64_t next = 0;
    };

    /// The final cycle, and the progress in describing it.
    struct proof {
        keepsake first;
        cell_list cells;
        std::int64_t period;
        clusters parts;
        /// The fields but `since` and `population`, once `rewound`.
        verdict shape;
        bool rewound = false;
        /// The next time to examine.
        std::int64_t time;
    };

    /// What has been learnt about the pattern in hand.
    struct notes {
        std::int64_t reached = 0;
        rhythm beats;
        std::int64_t rhythm_changes = 0;
        std::vector<keepsake> keepsakes;
        std::int64_t keepsake_interval = 32;
        std::size_t kept_bytes = 0;
        std::optional<trial> trying;
        std::int64_t next_trial = 0;
        std::int64_t beats_per_trial = first_beats;
        std::optional<proof> proved;
    };

    std::int64_t horizon(std::int64_t limit) const override;
    bool reach(coasting_plane& which, std::int64_t time, const interrupt& stop);
    cell_list list(const coasting_plane& which);

    void keep();
    void examine();
    void continue_trial();
    bool find_period(const interrupt& stop);
    void rewind();
    bool find_start(const interrupt& stop);

    std::shared_ptr<const rule> law_;
    detail wanted_;
    coasting_plane main_;
    /// Goes round the final cycle while `main_` comes up to it again.
    coasting_plane model_;
    notes notes_;
    std::int64_t listed_since_poll_ = 0;
};

} // namespace calclife
