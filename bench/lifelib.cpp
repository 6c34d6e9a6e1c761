// Times lifelib on a B3/S23 macrocell file, through its headers, as its Python module lacks the tile
// engine. Usage: lifelib QuickLife|HashLife FILE GENERATIONS MODULUS. It prints the milliseconds
// from the loaded pattern to the population, and the population's remainder.

#include <chrono>
#include <iostream>
#include <string>
#include <vector>

#include "pattern2.h"
#include "upattern.h"

// lifelib has its taller tiles only where the CPU has AVX-512.
#ifdef __AVX512F__
const int TILE_HEIGHT = 44;
#else
const int TILE_HEIGHT = 28;
#endif

// The tiles take only even steps.
static uint64_t on_tiles(apg::pattern& pattern, uint64_t generations) {
    std::vector<apg::bitworld> planes{pattern.advance(generations % 2).flatlayer(0)};
    apg::upattern<apg::VTile<TILE_HEIGHT>, 28, TILE_HEIGHT> tiles;
    tiles.insertPattern(planes);
    tiles.advance(0, 0, generations / 2 * 2);
    return tiles.totalPopulation();
}

int main(int count, char** words) {
    const std::vector<std::string> arguments(words, words + count);
    const int megabytes = 4000;
    apg::lifetree<uint32_t, 1> tree(megabytes);
    apg::pattern pattern(&tree, arguments.at(2));
    const uint64_t generations = std::stoull(arguments.at(3));
    const uint32_t modulus = std::stoul(arguments.at(4));

    const auto start = std::chrono::steady_clock::now();
    const uint64_t population = arguments.at(1) == "HashLife"
                                    ? pattern.advance(generations).popcount(modulus)
                                    : on_tiles(pattern, generations) % modulus;
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::cout << time.count() << ' ' << population << '\n';
}
