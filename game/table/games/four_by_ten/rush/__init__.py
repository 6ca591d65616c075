"""What punctuates a run of Rush: its count, its boards and its end."""
