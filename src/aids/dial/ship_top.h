#pragma once

#include "aids/aid.h"
#include "aids/dial/top.h"

/* The plain top disc with a ship's own name, closest point and speeds. Warns of any that do not fit. */
Top ship_top(const Job *job, const Top *plain, const Ship *ship);
