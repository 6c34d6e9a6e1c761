// Counts the objects of settled boards with lifelib's classifier, which its Python module does not
// expose. Each line of input is the body of an RLE file; each line of output is "apgcode count ...".

#include <iostream>
#include <string>

#include "classifier.h"

int main() {
    // The classifier groups cells by where they have been in this many generations.
    const int window = 32;
    apg::lifetree<uint32_t, 1> tree(500);
    apg::classifier classifier(&tree, "b3s23");
    for (std::string rle; std::getline(std::cin, rle);) {
        for (const auto& row : classifier.census(apg::pattern(&tree, rle, "b3s23"), window)) {
            std::cout << row.first << ' ' << row.second << ' ';
        }
        std::cout << '\n';
    }
}
