title: The War
