#include "formats/rules/rule_names.hpp"

#include "core/text.hpp"

#include <map>
#include <string>

namespace calclife {

namespace {

/// The names are those of LifeWiki and of Mirek's Cellebration.
constexpr named_rule all_named_rules[] = {
    {"Amoeba", "B357/S1358"},
    {"AntiLife", "B0123478/S01234678"},
    {"Assimilation", "B345/S4567"},
    {"Bacteria", "B34/S456"},
    {"Blinker Life", "B36/S235"},
    {"Blinkers", "B345/S2"},
    {"Castles", "B3678/S135678"},
    {"Cheerios", "B35678/S34567"},
    {"Coagulations", "B378/S235678"},
    {"Corrosion of Conformity", "B3/S124"},
    {"Dance", "B34/S35"},
    {"DotLife", "B3/S023"},
    {"DrighLife", "B367/S23"},
    {"DryLife", "B37/S23"},
    {"Dry Flock", "B37/S12"},
    {"EightLife", "B3/S238"},
    {"Electrified Maze", "B45/S12345"},
    {"Flock", "B3/S12"},
    {"Fredkin", "B1357/S02468"},
    {"Fuzz", "B1/S014567"},
    {"Gems", "B3457/S4568"},
    {"Gems Minor", "B34578/S456"},
    {"Geology", "B3578/S24678"},
    {"Gnarl", "B1/S1"},
    {"Grounded Life", "B35/S23"},
    {"H-trees", "B1/S012345678"},
    {"HighFlock", "B36/S12"},
    {"Holstein", "B35678/S4678"},
    {"HoneyLife", "B38/S238"},
    {"Honey Flock", "B38/S128"},
    {"Iceballs", "B25678/S5678"},
    {"InverseLife", "B0123478/S34678"},
    {"IronLife", "B36/S238"},
    {"IronFlock", "B36/S128"},
    {"Land Rush", "B35/S234578"},
    {"Land Rush 2", "B36/S234578"},
    {"Lifeguard 2", "B3/S4567"},
    {"Live Free or Die", "B2/S0"},
    {"LongLife", "B345/S5"},
    {"LowDeath", "B368/S238"},
    {"LowLife", "B3/S13"},
    {"Maze with Mice", "B37/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Mazectric with Mice", "B37/S1234"},
    {"Pedestrian Life", "B38/S23"},
    {"Pedestrian Flock", "B38/S12"},
    {"EightFlock", "B3/S128"},
    {"Plow World", "B378/S012345678"},
    {"Pseudo Life", "B357/S238"},
    {"Slow Blob", "B367/S125678"},
    {"SnowLife", "B3/S1237"},
    {"Stains", "B3678/S235678"},
    {"Star Trek", "B3/S0248"},
    {"Vote", "B5678/S45678"},
    {"Walled Cities", "B45678/S2345"},
    {"Wickstretcher And The Parasites", "B01356/S012345"},
    {"Oils", "B014/S2"},
    {"Invertamaze", "B028/S0124"},
    {"Neon Blobs", "B08/S4"},
    {"tlife", "B3/S2-i34q"},
    {"tHighLife", "B36/S2-i34q"},
    {"tDryLife", "B37/S2-i34q"},
    {"LeapLife", "B2n3/S23-q"},
    {"Salad", "B2i34c/S2-i3"},
    {"Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"},
    {"Banners", "2367/3457/5"},
    {"BelZhab", "23/23/8"},
    {"BelZhab Sediment", "145678/23/8"},
    {"Bloomerang", "234/34678/24"},
    {"Bombers", "345/24/25"},
    {"Brain 6", "6/246/3"},
    {"Burst", "0235678/3468/9"},
    {"Burst II", "235678/3468/9"},
    {"Caterpillars", "124567/378/4"},
    {"Chenille", "05678/24567/6"},
    {"Circuit Genesis", "2345/1234/8"},
    {"Cooties", "23/2/8"},
    {"Ebb and Flow", "012478/36/18"},
    {"Ebb and Flow II", "012468/37/18"},
    {"Faders", "2/2/25"},
    {"Flaming Starbows", "347/23/8"},
    {"Frogs", "12/34/3"},
    {"Frozen Spirals", "356/23/6"},
    {"Glisserati", "035678/245678/7"},
    {"Glissergy", "035678/245678/5"},
    {"Lava", "12345/45678/8"},
    {"Lines", "012345/458/3"},
    {"Living on the Edge", "345/3/6"},
    {"Meteor Guns", "01245678/3/8"},
    {"Nova", "45678/2478/25"},
    {"OrthoGo", "3/2/4"},
    {"Prairie on Fire", "345/34/6"},
    {"RainZha", "2/23/8"},
    {"Rake", "3467/2678/6"},
    {"SediMental", "45678/25678/4"},
    {"Snake", "03467/25/6"},
    {"SoftFreeze", "13458/38/6"},
    {"Spirals", "2/234/5"},
    {"Sticks", "3456/2/6"},
    {"Swirl", "23/34/8"},
    {"ThrillGrill", "1234/34/48"},
    {"Transers", "345/26/5"},
    {"Transers II", "0345/26/6"},
    {"Wanderers", "345/34678/5"},
    {"Worms", "3467/25/6"},
    {"Xtasy", "1456/2356/16"},
    {"Bugs", "R5,C0,M1,S34..58,B34..45,NM"},
    {"Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"Globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"Majorly", "R7,C0,M1,S113..225,B113..225,NM"},
    {"ModernArt", "R10,C255,M1,S2..3,B3..3,NM"},
    {"Waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"BBM", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
    {"Billiard Ball Machine", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
    {"Bounce Gas", "M0,8,4,3,2,5,9,14,1,6,10,13,12,11,7,15"},
    {"Bounce Gas II", "M0,8,4,12,2,10,9,7,1,6,5,11,3,13,14,15"},
    {"Critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"},
    {"HPP Gas", "M0,8,4,12,2,10,9,14,1,6,5,13,3,11,7,15"},
    {"Rotations", "M0,2,8,12,1,10,9,11,4,6,5,14,3,7,13,15"},
    {"Rotations II", "M0,2,8,12,1,10,9,13,4,6,5,7,3,14,11,15"},
    {"Rotations III", "M0,4,1,10,8,3,9,11,2,6,12,14,5,7,13,15"},
    {"Rotations IV", "M0,4,1,12,8,10,6,14,2,9,5,13,3,11,7,15"},
    {"Sand", "M0,4,8,12,4,12,12,13,8,12,12,14,12,13,14,15"},
    {"Single Rotation", "M0,2,8,3,1,5,6,7,4,9,10,11,12,13,14,15"},
    {"String Thing", "M0,1,2,12,4,10,9,7,8,6,5,11,3,13,14,15"},
    {"String Thing II", "M0,1,2,12,4,10,6,7,8,9,5,11,3,13,14,15"},
    {"Swap on Diagonal", "M0,8,4,12,2,10,6,14,1,9,5,13,3,11,7,15"},
    {"Tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0"},
    {"StateInvestigator", "B3/S23Investigator"},
    {"Rule 30", "W30"},
    {"Rule 90", "W90"},
    {"Rule 110", "W110"},
    {"Rule 184", "W184"},
};

} // namespace

std::span<const named_rule> named_rules() {
    return all_named_rules;
}

std::optional<named_rule> find_named_rule(std::string_view folded) {
    static const auto by_name = [] {
        std::map<std::string, named_rule, std::less<>> all;
        for (const named_rule& one : all_named_rules)
            all.emplace(text::fold(one.name), one);
        return all;
    }();
    const auto found = by_name.find(folded);
    return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

} // namespace calclife
